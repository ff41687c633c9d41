import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig(globalIgnores(["bundles"]), js.configs.recommended, {
  files: ["*.js"],
  languageOptions: { sourceType: "commonjs", globals: globals.node },
  rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
});
