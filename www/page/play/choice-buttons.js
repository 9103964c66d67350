// The header's ways to a board: the button that opens the chooser, one for each size on a wide screen, and Daily.

import { h, icon, setText } from "../../common/dom.js";
import { nameOrigin } from "../shell/board-names.js";
import { game } from "../shell/game.js";
import { kindOf, ruleOf } from "../shell/kinds.js";
import { loadView } from "../shell/loading.js";
import { isInPlay } from "../shell/router.js";
import { text, withLanguage } from "../shell/words.js";
import { nameOfSize, SIZE_NAMES } from "./board-choice.js";
import { createDailyButton } from "./daily-button.js";

/**
 * The kind of the board on the table. That of a link or a file may not be the chosen one.
 * @param {typeof game.summary} summary
 * @param {import("../../engine/types.js").GameOptions} chosen
 */
function nameKind(summary, chosen) {
  if (summary?.origin === "daily") return text("no_guess");
  const traits = summary ?? chosen;
  // An address can add a rule for guesses to a board that needs none.
  const names = new Set([kindOf(traits), ruleOf(traits) ?? kindOf(traits)]);
  return [...names].map((name) => text(name)).join(" · ");
}

/** @param {import("./board-choice.js").BoardChoice} choice */
export function createChoiceButtons(choice) {
  const open = async (isCustom = false) => {
    const view = await loadView(import("./choice-view.js"));
    // Until the choice is known, the chooser could replace a saved game that the player has not seen.
    if (!game.options) await game.ready.catch(() => {});
    if (game.options && isInPlay()) view?.openChooser(choice, isCustom);
  };
  const chooseByPlace = (/** @type {number} */ place) => {
    const name = SIZE_NAMES[place];
    if (name === "custom") return open(true);
    game.focus({ preventScroll: true });
    // The game itself says why, if it cannot load.
    return choice.chooseLevel(name).catch(() => {});
  };
  const buttons = SIZE_NAMES.map((_, place) => h("button", { onclick: () => chooseByPlace(place) }));
  const bar = h("div", { class: "segments", role: "group" }, ...buttons);
  const size = h("span", { class: "chosen-size" });
  const kind = h("span", { class: "chosen-kind" });
  // A board that the player did not deal has a name.
  const origin = h("span", { class: "board-name" });
  const opener = h(
    "button",
    { class: "choice-button", "aria-haspopup": "dialog", onclick: () => open() },
    h("span", {}, origin, " ", size, " ", kind),
    icon("M7 10l5 5 5-5"),
  );

  const show = () => {
    const { options, state, summary } = game;
    // The names are those of the board on the table.
    const board = state ?? choice.size;
    // The daily board has a button of its own.
    const marked = options && !summary?.date ? nameOfSize(board) : undefined;
    bar.inert = opener.inert = !options;
    SIZE_NAMES.forEach((name, place) => (buttons[place].ariaPressed = `${name === marked}`));
    setText(size, text(options ? nameOfSize(board) : "level"));
    setText(kind, options ? nameKind(summary, options) : text("board_kind"));
    opener.classList.toggle("dated", Boolean(summary?.date));
    setText(origin, summary ? nameOrigin(summary) : "");
  };
  choice.addEventListener("change", show);
  withLanguage(() => {
    bar.ariaLabel = text("level");
    SIZE_NAMES.forEach((name, place) => {
      const level = LEVELS[name];
      setText(buttons[place], text(name));
      buttons[place].ariaLabel = text(name);
      if (level) buttons[place].title = text("board_size", { ...level, count: level.mines });
    });
    opener.title = text("choose_board");
    show();
  });
  return { parts: [bar, opener, createDailyButton()], open: () => open(), chooseByPlace };
}
