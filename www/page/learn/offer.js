// Offers the lessons on a first visit, under a board that nobody has clicked yet.

import { h } from "../../common/dom.js";
import { PREFIX } from "../../common/storage.js";
import { localEntries } from "../storage/format.js";
import { text, withLanguage } from "../words.js";
import { openLearning } from "./open.js";

/**
 * Call it before anything is stored.
 * @param {import("../../widget/element.js").MineSweeperElement} game
 */
export function offerLessons(game) {
  if (localEntries((key) => key.startsWith(PREFIX)).length > 0) return;
  const take = () => {
    game.addEventListener("game-move", () => button.remove());
    return openLearning(({ waysFrom }) => waysFrom(game).lesson());
  };
  const button = h("button", { class: "offer", slot: "aside", hidden: true, onclick: take });
  withLanguage(() => (button.textContent = text("lessons_offer")));
  game.append(button);
  game.addEventListener("game-new", () => (button.hidden = game.state?.status !== "ready"));
  game.addEventListener("game-move", () => (button.hidden = true));
  // Whoever wins needs no first lesson.
  game.addEventListener("game-end", ({ detail }) => detail.status === "won" && button.remove());
}
