import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    files: ["src/**/*.{js,cjs}"],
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
  { files: ["src/main/web/**/*.js", "src/test/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    // The judge runs these in the learner's Node.
    files: ["src/main/resources/**/*.{js,cjs}"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  {
    // WebDriver runs these as the body of a function.
    files: ["src/test/**/*.js"],
    languageOptions: { sourceType: "script", parserOptions: { ecmaFeatures: { globalReturn: true } } },
  },
];
