// Moves the styles and words of the page's first screen out of its script and into its document, as JSON. A slow link
// then carries them while the request for the script is on its way. Unlike an inline script, no security policy blocks it.

import { basename } from "node:path";

const MODULE = "\0document-data";
const FIRST_STYLES = /www[\\/](widget|board)[\\/].*(?<!study)\.css$/;
const FIRST_WORDS = /^\0words:(widget|shell)$/;

/**
 * @param {(file: string) => string} readStyles
 * @param {Record<string, unknown>} english By section.
 */
export function documentData(readStyles, english) {
  /** @type {Map<string, unknown>} */
  const data = new Map();
  /** @type {(name: string, value: unknown, as: string) => { code: string, moduleType: "js" }} */
  const move = (name, value, as) => {
    data.set(name, value);
    const code = `import data from "${MODULE}"; const value = data["${name}"]; export { value as ${as} };`;
    return { code, moduleType: "js" };
  };
  /** @type {import("rolldown").Plugin} */
  const plugin = {
    name: "document data",
    resolveId: (id) => (id === MODULE ? id : null),
    load: {
      order: "pre",
      handler(id) {
        if (id === MODULE) return 'export default JSON.parse(document.querySelector("#first-screen").text);';
        if (FIRST_STYLES.test(id)) return move(basename(id), readStyles(id), "default");
        const section = FIRST_WORDS.exec(id)?.[1];
        return section ? move(section, english[section], section) : null;
      },
    },
  };
  const toTag = () => {
    // Modules load in any order, and the same sources must give the same file.
    const json = JSON.stringify(Object.fromEntries([...data].sort())).replaceAll("<", "\\u003c");
    return `<script id="first-screen" type="application/json">${json}</script>`;
  };
  return { plugin, toTag };
}
