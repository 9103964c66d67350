// The level and the no-guess switch. They show and set what "New game" deals, but promise nothing untrue of this board.

import { boardOptions, sizeOf } from "../common/board-attributes.js";
import { isUnfinished } from "../common/board-state.js";
import { h, icon } from "../common/dom.js";
import { RETURN_EVENT } from "../common/private-events.js";
import { loadView } from "./load-view.js";
import { settings } from "./settings/store.js";
import { text, withLanguage } from "./words.js";

/**
 * @import { GameOptions } from "../engine/types.js"
 * @import { MineSweeperElement } from "../widget/element.js"
 */

const CHOICES = /** @type {const} */ (["beginner", "intermediate", "expert", "custom"]);

/** @param {{ rows: number, cols: number, mines: number }} size */
function levelOf({ rows, cols, mines }) {
  const isIt = (/** @type {string} */ name) => `${Object.values(LEVELS[name])}` === `${[rows, cols, mines]}`;
  return CHOICES.slice(0, -1).find(isIt) ?? "custom";
}

/**
 * @param {MineSweeperElement} game
 * @param {boolean} isFromAddress Whether the address names the first board, no-guess or not.
 */
export function createBoardChoice(game, isFromAddress) {
  const chosen = () => game.options ?? boardOptions((name) => game.getAttribute(name));
  /** The daily board has a button of its own. */
  const marked = () => (game.summary?.date ? undefined : levelOf(sizeOf(chosen())));
  const deal = (/** @type {GameOptions} */ size, no_guess = Boolean(chosen().no_guess)) => {
    const dealt = game.newGame({ ...size, no_guess });
    // While the rules load the element takes the choice at once, and gives it up if they fail.
    if (!game.state) show();
    return dealt.finally(show);
  };
  const choose = async (/** @type {(typeof CHOICES)[number]} */ level) => {
    if (level === "custom") return (await loadView(import("./custom-form.js")))?.openCustomForm(sizeOf(chosen()), deal);
    const { state } = game;
    if (state && isUnfinished(state) && levelOf(state) === level && marked() === level) return;
    // The game itself says why, if it cannot load.
    deal({ level }).catch(() => {});
  };
  const buttons = CHOICES.map((level) => h("button", { onclick: () => choose(level) }));
  const bar = h("div", { class: "segments", role: "group" }, ...buttons);
  const noGuess = h("input", { type: "checkbox", role: "switch" });
  const name = h("span");
  const label = h("label", { class: "switch" }, noGuess, name);
  const controls = h("div", { class: "choice" }, bar, label);
  const open = async () => (await loadView(import("./choice-view.js")))?.openChoice(controls);
  const summaryText = h("span");
  const summaryButton = h(
    "button",
    { class: "choice-button", "aria-haspopup": "dialog", onclick: open },
    summaryText,
    icon("M7 10l5 5 5-5"),
  );

  const show = () => {
    // Until the choice is known, these could replace a saved game that the player has not seen.
    const isKnown = Boolean(game.options);
    bar.inert = label.inert = !isKnown;
    CHOICES.forEach((choice, index) => (buttons[index].ariaPressed = `${isKnown && choice === marked()}`));
    summaryText.textContent = text(marked() ?? "level");
    const { summary } = game;
    const mayNeedLuck = summary && summary.kind === "known" && !summary.no_guess && summary.origin !== "daily";
    noGuess.checked = Boolean(chosen().no_guess) && !mayNeedLuck;
    // The layout suits the board that is on the table.
    const { rows, cols } = game.state ?? sizeOf(chosen());
    document.body.dataset.shape = cols > rows ? "wide" : "square";
  };

  /** The setting that the game has been given. At first that of an address stands. */
  let followed = isFromAddress ? (settings.current.no_guess ?? true) : undefined;
  // An import or another tab may change the setting too. Only a board that nobody has touched makes way.
  const followSetting = async () => {
    const [{ state, summary, options }, no_guess] = [game, settings.current.no_guess ?? true];
    if (!state || !options || no_guess === followed) return;
    followed = no_guess;
    if (no_guess === Boolean(options.no_guess)) return;
    // Once the clicks made so far have been played.
    const { status, flags } = await game.setOptions({ ...options, no_guess });
    if (summary?.origin === "random" && status === "ready" && flags === 0) await game.newGame();
    show();
  };

  noGuess.addEventListener("change", () => {
    followed = noGuess.checked;
    deal(sizeOf(chosen()), followed).catch(() => {});
    settings.change({ no_guess: followed });
  });
  // Going back also takes back a slip on the switch.
  game.addEventListener(RETURN_EVENT, () => {
    const no_guess = Boolean(chosen().no_guess);
    if (no_guess !== followed && !isFromAddress) settings.change({ no_guess: (followed = no_guess) });
  });
  settings.addEventListener("change", followSetting);
  game.addEventListener("game-new", () => (show(), followSetting()));
  customElements.whenDefined("mine-sweeper").then(show);
  withLanguage(() => {
    bar.ariaLabel = text("level");
    CHOICES.forEach((level, index) => {
      const size = LEVELS[level];
      buttons[index].textContent = buttons[index].ariaLabel = text(level);
      if (size) buttons[index].title = text("board_size", { ...size, count: size.mines });
    });
    name.textContent = text("no_guess");
    label.title = text("no_guess_help");
    summaryButton.title = text("choose_board");
    show();
  });
  return {
    parts: [summaryButton, controls],
    open,
    chooseByPlace: (/** @type {number} */ place) => choose(CHOICES[place]),
  };
}
