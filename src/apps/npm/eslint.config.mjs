import js from "@eslint/js";
import ts from "typescript-eslint";

export default [
  js.configs.recommended,
  ...ts.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: { curly: "error", eqeqeq: "error", "max-len": ["error", 100], "no-shadow": "error" },
  },
];
