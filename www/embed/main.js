// embed.html: gives the element its attributes from the address, and reports to the parent page.

import { BOARD_ATTRIBUTES, POSITION_ATTRIBUTES } from "../common/board-attributes.js";
import { readQuery } from "../common/position-text.js";
import { PREFIX } from "../common/storage.js";
import { matchLanguage } from "../common/translator.js";
import { GAME_EVENTS } from "../widget/events.js";
import { SETTING_ATTRIBUTES } from "../widget/settings.js";
import { measure } from "../widget/view/layout.js";

const game = /** @type {HTMLElementTagNameMap["mine-sweeper"]} */ (document.querySelector("mine-sweeper"));

/**
 * @param {string} type
 * @param {unknown} detail
 */
function post(type, detail) {
  // Any site may be the parent, and it hears only of the game that it shows.
  parent.postMessage({ source: "mine-sweeper", type, detail }, "*");
}

for (const [name, value] of readQuery(location)) {
  if ([...BOARD_ATTRIBUTES, ...POSITION_ATTRIBUTES, ...SETTING_ATTRIBUTES].includes(name))
    game.setAttribute(name, value);
  // The page shares this storage, and no address may name its keys.
  if (name === "storage-key" && value) game.setAttribute(name, `${PREFIX}embed.${value}`);
}
for (const type of GAME_EVENTS) game.addEventListener(type, (event) => post(type, Reflect.get(event, "detail")));
document.documentElement.lang = matchLanguage(game.lang);

let reportedHeight = 0;

/** @param {import("../widget/view/layout.js").Layout} layout The game shrinks to fit its iframe, so its own height says nothing. */
function onLayout(layout) {
  const height = measure(layout);
  if (height !== reportedHeight) post("resize", { height });
  reportedHeight = height;
}

customElements.whenDefined("mine-sweeper").then(() => (game.host = { onLayout }));
