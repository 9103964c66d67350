// The HTML that a site owner pastes.

/** @typedef {{ attributes: Record<string, string>, rows: number, title: string }} Choice */

/** In pixels: a row at its largest, and the toolbar, the labels and a hint's words together. */
const HEIGHT = { row: 44, around: 210 };

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/**
 * @param {string} name
 * @param {Record<string, string>} attributes
 */
function tag(name, attributes) {
  const written = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${value.replace(/[&"<>]/g, (character) => ENTITIES[character])}"` : ` ${key}`,
  );
  return `<${name}${written.join("")}></${name}>`;
}

const address = (/** @type {string} */ file) => new URL(file, location.href).href;

export const SNIPPETS = {
  script: (/** @type {Choice} */ { attributes }) =>
    `${tag("script", { type: "module", src: address("mine-sweeper.js") })}\n${tag("mine-sweeper", attributes)}`,
  iframe: (/** @type {Choice} */ { attributes, rows, title }) =>
    tag("iframe", {
      src: address(`embed.html?${new URLSearchParams(attributes)}`),
      title,
      // A frame whose colour scheme differs from its content's gets an opaque background.
      style: `width: 100%; height: ${rows * HEIGHT.row + HEIGHT.around}px; max-height: 90vh; border: 0; color-scheme: normal`,
    }),
};
