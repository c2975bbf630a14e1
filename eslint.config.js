import js from "@eslint/js";
import yml from "eslint-plugin-yml";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";
import agentPermissions from "./dist/index.js";

export default defineConfig(
  globalIgnores(["**/dist", "coverage", "fixtures", "pnpm-lock.yaml"]),
  {
    files: ["**/*.{js,ts}"],
    extends: [js.configs.recommended, ts.configs.strict],
    languageOptions: {
      globals: { console: false, process: false, URL: false, performance: false },
    },
  },
  {
    files: ["packages/*/src/**/*.ts"],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: {
      parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  { files: ["**/*.{yml,yaml}"], extends: [yml.configs.recommended] },
  agentPermissions.configs.strict,
);
