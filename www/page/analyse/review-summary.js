// What Review says of a game as a whole: how it ended, its chief figures, and whose game it was.

import { h } from "../../common/dom.js";
import { nameBoard } from "../shell/board-names.js";
import { decimal } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { createFigure } from "../study/figures.js";
import { createStarButton } from "../study/star-button.js";
import { boardName, localTimeOf } from "./export-button.js";
import { text } from "./words.js";

/** @import { Outline } from "../../engine/types.js" */

/**
 * @param {Outline} outline
 * @param {(ms: number) => string} writeSeconds
 */
export function describeOutcome({ status, figures }, writeSeconds = words.tenths) {
  const key = status === "won" ? "replay_won" : status === "lost" ? "replay_lost" : "replay_unfinished";
  return text(key, { seconds: writeSeconds(figures.time_ms) });
}

/** @param {Outline} outline */
export function createSummary(outline) {
  const names = /** @type {const} */ (["bbbv", "bbbv_rate", "efficiency"]);
  // The unit stays on the line of its number.
  const outcome = describeOutcome(outline).replace(/(?<=\d) /, "\u00a0");
  const wasted = h(
    "div",
    {},
    h("dt", { title: text("wasted_clicks_means") }, text("wasted_clicks")),
    h("dd", {}, decimal(outline.wasted.length, 0)),
  );
  return h(
    "div",
    { class: "summary" },
    h("p", { class: `ending ${outline.status}` }, outcome),
    h("dl", { class: "figures" }, ...names.map((name) => createFigure(name, outline.figures)), wasted),
  );
}

/** @param {import("./file-buttons.js").Source} source */
export function createAbout(source) {
  const { file, play } = source;
  const facts = [nameBoard(boardName(file.report()))];
  const time = localTimeOf(source);
  if (time)
    facts.push(time.toLocaleString(words.language, { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" }));
  const conditions = file.conditions();
  const guesses = file.guesses();
  if (guesses !== "luck") facts.push(text(`conditions_${guesses}`));
  if (conditions !== "classic" && (conditions !== "other" || guesses === "luck"))
    facts.push(text(`conditions_${conditions}`));
  const player = file.player();
  const line = h("p", { id: "about-game" }, player && h("bdi", {}, player), facts.join(" · "));
  return h("div", { class: "about" }, line, play && createStarButton(play, line.id));
}
