import js from "@eslint/js";
import globals from "globals";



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
