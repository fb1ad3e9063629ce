import js from "@eslint/js";
import globals from "globals";

const FOUNDRY = [
  ...["Actor", "ChatMessage", "Combat", "Item", "Roll", "Scene", "TokenDocument"],
  ...["CONFIG", "CONST", "Hooks", "canvas", "foundry", "fromUuidSync", "game", "ui"],
];

const MARKUP_SINKS = ["innerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names are never markup: build elements with ui/dom.js.",
}));

export default [
  { ignores: [".venv/", ".tools/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["foundry-module/scripts/**"],
    languageOptions: { globals: Object.fromEntries(FOUNDRY.map((name) => [name, "readonly"])) },
    rules: { "no-restricted-properties": ["error", ...MARKUP_SINKS] },
  },
];
