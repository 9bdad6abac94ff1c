// Paths are from the top of the project, where `web/check` runs it.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/tests/**", "web/*.js", "benches/**", "bindings/*.mjs"], languageOptions: { globals: globals.node } },
];
