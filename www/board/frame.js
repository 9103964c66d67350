// The themed frame that a board sits in, inside a shadow root of its own.

import board from "./styles/board.css";
import frame from "./styles/frame.css";
import themes from "./styles/themes.css";

/** @type {Map<string, CSSStyleSheet>} Each is parsed once for all boards. */
const sheets = new Map();

/**
 * The styles are adopted as text, which a content security policy allows.
 * @param {HTMLElement} host
 * @param {HTMLElement} content It is, or holds, an element with the class `frame` and a `data-theme`.
 * @param {string} styles Those of its own.
 */
export function mountFrame(host, content, styles) {
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheets.set(styles, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(themes + frame + board + styles);
  }
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(content);
}
