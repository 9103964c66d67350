// What a move looks like beyond its cells: a pulse for a flood or a flag, a shock for a loss and confetti for a win.
// A missed start and a puzzle's answer are pointed out on the board too, since the words may be out of sight.
// They lie over the board, take no input and run by themselves, so nothing waits for them.

import { h } from "../../common/dom.js";

/** @import { BoardView } from "../../board/board-view.js" */

const CONFETTI = 48;

/** @type {Record<"open" | "flag" | "blast", [from: number, to: number, ms: number]>} A ring's widths, in cells. */
const PULSES = { open: [0.9, 1.5, 180], flag: [2, 0.9, 200], blast: [1, 9, 480] };

/**
 * @param {BoardView} board
 * @param {string} look
 * @param {import("../../engine/types.js").Coordinates} cell
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function play(board, look, cell, frames, timing) {
  const element = h("i", { class: `effect ${look}` });
  element.style.fontSize = `${board.geometry.cell}px`;
  board.placeOver(element, cell);
  element.animate(frames, timing).onfinish = () => element.remove();
  return element;
}

/**
 * @param {BoardView} board
 * @param {import("../../engine/types.js").MoveReport} move
 * @param {import("../../engine/types.js").BoardState["status"]} status After it.
 */
export function showMove(board, { kind, row, col, opened }, status) {
  const look = status === "lost" ? "blast" : kind === "flag" ? "flag" : "open";
  // One cell answers by being pressed and opened. A pulse too would weigh on the commonest click.
  if ((look === "open" && opened < 2 && status !== "won") || !board.shows([row, col])) return;
  if (status === "won") return celebrate(board, [row, col]);
  const [from, to, duration] = PULSES[look];
  const frames = [
    { scale: from, opacity: 0.8 },
    { scale: to, opacity: 0 },
  ];
  play(board, `pulse ${look}`, [row, col], frames, { duration, easing: "ease-out" });
  if (status === "lost") board.stage.animate({ translate: [0, -4, 4, -3, 2, 0].map((x) => `${x}px`) }, 280);
}

/**
 * It only fades, so it also suits a player who has asked for less motion.
 * @param {BoardView} board
 * @param {import("../../engine/types.js").Coordinates} cell
 */
export function pointAt(board, cell) {
  board.scrollToShow([cell]);
  play(board, "halo", cell, [{ opacity: 1, offset: 0.5 }, { opacity: 0 }], { duration: 1400 });
}

/**
 * @param {BoardView} board
 * @param {{ row: number, col: number, correct: boolean }} answer
 * @param {string} said
 */
export function showVerdict(board, { row, col, correct }, said) {
  board.stage.querySelector(".verdict")?.remove();
  const look = `verdict ${correct ? "right" : "wrong"}`;
  const label = play(board, look, [row, col], [{ opacity: 1, offset: 0.85 }, { opacity: 0 }], { duration: 1200 });
  label.ariaHidden = "true";
  label.dataset.said = said;
}

/**
 * @param {BoardView} board
 * @param {import("../../engine/types.js").Coordinates} cell
 */
function celebrate(board, cell) {
  const reach = Math.min(board.stage.offsetWidth, 560) / 2;
  for (let piece = 0; piece < CONFETTI; piece++) {
    const angle = Math.random() * 2 * Math.PI;
    const distance = reach * (0.3 + 0.7 * Math.random());
    const x = Math.cos(angle) * distance;
    const y = Math.sin(angle) * distance * 0.7 - reach / 4;
    const frames = [
      { translate: "0 0", rotate: "0deg", easing: "cubic-bezier(0, 0.8, 0.4, 1)" },
      { translate: `${x}px ${y}px`, opacity: 1, offset: 0.45, easing: "ease-in" },
      { translate: `${x * 1.15}px ${y + reach / 2}px`, rotate: `${x * 4}deg`, opacity: 0 },
    ];
    const { style } = play(board, "confetti", cell, frames, { duration: 900 + 400 * Math.random() });
    style.background = `hsl(${piece * 47} 90% 58%)`;
  }
}
