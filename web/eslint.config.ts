import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist/", "third_party/*/bundle.js"] },
  js.configs.recommended,
  ts.configs.recommended,
  // A test's table has one case to a line, however long.
  { ignores: ["test/**"], rules: { "max-len": ["error", 120] } },
  {
    files: ["src/**"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // The script reads markup that package widget wrote, so its parts are there.
      "@typescript-eslint/no-non-null-assertion": "off",
      // Answers are keyed by the author's ids.
      "@typescript-eslint/no-dynamic-delete": "off",
      // Like querySelector, the helpers around it take the element's type from the caller.
      "@typescript-eslint/no-unnecessary-type-parameters": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true, allowBoolean: true }],
    },
  },
);
