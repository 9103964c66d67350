// Finds room for a hint's words on an upright phone, where the board may leave none. They lie below its cells if they
// can, or else above them, so that the board stays still. Only if neither will do does the board make way.

import { HINT_EVENT } from "../common/private-events.js";

/** In pixels: what the buttons and a usual step need, and what the toolbar takes. */
const [WORDS, TOOLBAR] = [180, 58];

/** @param {import("../widget/element.js").MineSweeperElement} game */
export function makeRoomForHints(game) {
  const { dataset, style } = document.body;
  game.addEventListener(HINT_EVENT, (event) => {
    /** @type {import("../engine/types.js").Coordinates[]} */
    const cells = /** @type {CustomEvent} */ (event).detail;
    delete dataset.hint;
    if (cells.length === 0) return;
    const boxes = cells.map((cell) => game.cellRect(...cell));
    const { top, bottom } = game.getBoundingClientRect();
    // A number is read with its neighbours.
    const above = Math.min(...boxes.map((box) => box.top - box.height)) - top;
    const below = bottom - TOOLBAR - Math.max(...boxes.map((box) => box.bottom + box.height));
    if (Math.max(above, below) < WORDS) return;
    dataset.hint = below >= WORDS ? "below" : "above";
    style.setProperty("--hint-room", `${(below >= WORDS ? below : above) - 6}px`);
  });
  addEventListener("resize", () => delete dataset.hint);
}
