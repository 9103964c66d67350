// Styles come with the code that needs them.

/** @type {Set<string>} */
const adopted = new Set();

/** @param {string[]} texts */
export function adoptStyles(...texts) {
  for (const text of texts.filter((text) => !adopted.has(text))) {
    adopted.add(text);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
}
