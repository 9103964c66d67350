// Brings the theme's colours from CSS to the canvas.

import { h } from "../common/dom.js";

const NAMES = /** @type {const} */ ([
  ...["background", "muted", "covered", "covered-edge", "open", "text", "flag", "danger", "safe", "accent"],
  ...["1", "2", "3", "4", "5", "6", "7", "8"],
]);

/** @typedef {Record<(typeof NAMES)[number], string> & { font: string, bevelled: boolean }} Palette */

/**
 * Hidden elements that each wear one colour. The browser resolves whatever the host wrote, and
 * their transitions tell us when the host changes it, which no observer would.
 * @param {() => void} onChange
 */
export function createSwatches(onChange) {
  const swatches = NAMES.map((name) => {
    const swatch = h("i");
    swatch.style.color = `var(--mine-${name},var(--theme-${name}))`;
    return swatch;
  });
  const element = h("div", { class: "swatches", ontransitionend: onChange }, ...swatches);
  return {
    element,
    /** @returns {Palette} */
    read() {
      const style = getComputedStyle(element);
      const colours = NAMES.map((name, index) => [name, getComputedStyle(swatches[index]).color]);
      const bevelled = style.getPropertyValue("--bevelled").trim() === "1";
      return { ...Object.fromEntries(colours), font: style.fontFamily, bevelled };
    },
  };
}
