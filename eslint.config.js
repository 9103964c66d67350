import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const PAGES = "page|embed|builder";
const PLACES = ["play", "learn", "analyse", "you"];
/** Besides the controller and its store, what they import from other layers. */
const WITHOUT_DOM = [
  "www/widget/{controller,store}/*.js",
  "www/board/{coach,geometry,hints,hint-steps,hint-words,pointing,position-controller,reading,cell-words}.js",
];

/**
 * Forbids imports, early or late, of any path with one of these parts. Types may come from anywhere.
 * @param {string[]} files
 * @param {string} folders A pattern of folder names.
 * @param {string} [scripts] A pattern of file names.
 */
function layer(files, folders, scripts = folders) {
  const source = `[source.value=/\\x2f((${folders})\\x2f|(${scripts})\\.js)/]`;
  const selector = `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)${source}`;
  const message = "This layer may not import that. See docs/architecture.md.";
  return { files, rules: { "no-restricted-syntax": ["error", { selector, message }] } };
}

/**
 * @param {string} folder One of the page's.
 * @param {string[]} forbidden The others that it may not import.
 */
function pageLayer(folder, forbidden) {
  return layer(
    [`www/page/${folder}/**/*.js`],
    ["pkg", "widget", "embed", "builder", ...forbidden].join("|"),
    "main|mine-sweeper",
  );
}

export default defineConfig([
  globalIgnores(["dist", "pkg", "types", "examples/*/dist", "**/target", "test-results"]),
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  {
    files: ["*.js", "scripts/**/*.js", "benches/**/*.js", "examples/{bot,folder-to-csv}/*.js", "tests/**/*.js"],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  // Browser tests hold functions that run in the page.
  {
    files: ["tests/{browser,package,engines}/**/*.js", "examples/{react,vue}/*.js"],
    languageOptions: { globals: globals.browser },
  },
  // The type checker finds undefined names here, and knows the build's constants.
  { files: ["www/**"], rules: { "no-undef": "off" } },
  {
    files: WITHOUT_DOM,
    languageOptions: {
      globals: { ...globals["shared-node-browser"], HINTS_SCRIPT: false, LEVELS: false, localStorage: false },
    },
    rules: { "no-undef": "error" },
  },
  layer(["www/engine/*.js"], `common|lang|core|files|board|widget|${PAGES}`),
  layer(["www/common/*.js", "www/{core,files,picture}.js"], `pkg|core|files|board|widget|${PAGES}`),
  layer(["www/board/*.js"], `pkg|widget|${PAGES}`),
  layer(["www/widget/*.js", "www/mine-sweeper.js"], `pkg|${PAGES}`),
  layer(["www/widget/controller/*.js"], `pkg|dom|board-view|frame|view|input|store|element|${PAGES}`),
  layer(["www/widget/store/*.js"], `pkg|board|controller|view|input|element|${PAGES}`),
  layer(["www/widget/view/*.js"], `pkg|play|full|solver-client|coach|controller|input|store|element|${PAGES}`),
  layer(["www/widget/input/*.js"], `pkg|play|full|solver-client|coach|controller|view|store|element|${PAGES}`),
  layer(["www/page/*.js"], "pkg|controller|input|store|embed|builder"),
  pageLayer("shell", ["data", "study", ...PLACES]),
  pageLayer("data", ["study", ...PLACES]),
  pageLayer("study", PLACES),
  ...PLACES.map((place) =>
    pageLayer(
      place,
      PLACES.filter((other) => other !== place),
    ),
  ),
  layer(["www/{builder,service-worker}/**/*.js"], ["pkg", "widget", "data", "study", ...PLACES].join("|")),
  layer(["www/embed/*.js"], "pkg|controller|input|store|element|page"),
]);
