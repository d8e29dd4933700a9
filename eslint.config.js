import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc", "write"];
const network = ["fetch", "EventSource", "WebSocket", "XMLHttpRequest"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({
          property,
          message: "Users' words must stay text. Use dom.js.",
        })),
      ],
      "no-restricted-globals": [
        "error",
        ...network.map((name) => ({ name, message: "Only api.js reaches the server." })),
      ],
    },
  },
  { files: ["**/js/api.js"], rules: { "no-restricted-globals": "off" } },
];
