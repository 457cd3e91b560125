import js from "@eslint/js";
import globals from "globals";

const notLinked = [
  "ExportDefaultDeclaration",
  "ExportAllDeclaration",
  "ExportNamedDeclaration[declaration=null]",
  "ExportNamedDeclaration > VariableDeclaration[kind!='const']",
  "ImportDefaultSpecifier",
  "ImportNamespaceSpecifier",
  "ImportExpression",
].map((selector) => ({ selector, message: "Modules.java links only named imports and exported declarations." }));

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    files: ["src/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 300],
      "no-restricted-syntax": ["error", ...notLinked],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names from users must stay text: use dom.js.",
        })),
      ],
    },
  },
  {
    // WebDriver runs these as the body of a function.
    files: ["src/test/**/*.js"],
    languageOptions: { sourceType: "script", parserOptions: { ecmaFeatures: { globalReturn: true } } },
  },
];
