import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const pages = "studio/dicechess_studio/web";

// These files are older than the check, and exempt from all of it but the rule against parsing
// markup. The list never grows.
const exempt = [
  `docgen/dicechess_docgen/static/catalog.js`,
  `examples/javascript/{adapter,toy-engine}.mjs`,
  `${pages}/components/board/{promotion,stage}.js`,
  `${pages}/components/{comparison,turn-chips,words}.js`,
  `${pages}/components/dice/{advice,dice}.js`,
  `${pages}/pages/editor/{address,compare-step,conflict,dfen-bar,duplicates}.js`,
  `${pages}/pages/editor/{editor,move-entry,moves-step,picker}.js`,
  `${pages}/pages/editor/{position-step,result-dialog,result-list,results-step,rights,save-step}.js`,
  `${pages}/pages/editor/{title-bar,turns-step}.js`,
  `${pages}/{live,main,theme}.js`,
  `${pages}/pages/review/{reviewer,summary}.js`,
];

export default defineConfig([
  globalIgnores([".venv/", ".cache/", "build/", "site/", "docs/catalog/"]),
  {
    ignores: exempt,
    extends: [js.configs.recommended],
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  // Users' text must stay text, so the studio never parses markup.
  {
    files: [`${pages}/**/*.js`],
    rules: {
      "no-restricted-syntax": [
        "error",
        "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
        "Literal[value=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
        "MemberExpression[object.name=document][property.name=/^write/]",
      ],
    },
  },
  {
    files: ["docgen/**", "studio/**"],
    ignores: [`${pages}/model/**`],
    languageOptions: {
      globals: {
        ...globals.browser,
        DiceChessBoard: "readonly",
        DiceChessNotation: "readonly",
        DiceChessPlayer: "readonly",
      },
    },
  },
  // The catalog's files are classic scripts, and three of them declare those globals.
  {
    files: ["docgen/**/*.js"],
    ignores: exempt,
    languageOptions: { sourceType: "script" },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  // The model gets none of the browser's globals, and imports only itself.
  {
    files: [`${pages}/model/**`],
    rules: { "no-restricted-imports": ["error", { patterns: ["../*"] }] },
  },
  { files: ["*.mjs", "examples/**", "tests/**"], languageOptions: { globals: globals.node } },
]);
