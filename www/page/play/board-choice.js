// The size and the kind of game that "New game" deals. The element keeps both with its game, and the settings the kind.

import { boardOptions, sizeOf } from "../../common/board-attributes.js";
import { isUnfinished } from "../../common/board-state.js";
import { changeSettings, preferredKind, storedSettings } from "../data/settings.js";
import { game } from "../shell/game.js";
import { kindOf, LEVEL_NAMES, optionsOf, ruleOf } from "../shell/kinds.js";

/**
 * @import { GameOptions } from "../../engine/types.js"
 * @import { Choosable } from "../shell/kinds.js"
 * @typedef {{ rows: number, cols: number, mines: number }} Size
 */

export const SIZE_NAMES = /** @type {const} */ ([...LEVEL_NAMES, "custom"]);

/** @type {(a: Size, b: Size) => boolean} */
const isSameSize = (a, b) => a.rows === b.rows && a.cols === b.cols && a.mines === b.mines;

/** @param {Size} size */
export function nameOfSize(size) {
  return LEVEL_NAMES.find((level) => isSameSize(LEVELS[level], size)) ?? "custom";
}

/** It fires `change`, also when another game comes to the table. */
export class BoardChoice extends EventTarget {
  /** @type {Choosable | undefined} The setting that the game has been given. At first that of an address stands. */
  #followed;

  /** @param {boolean} isFromAddress Whether the address names the first board, and with it the kind. */
  constructor(isFromAddress) {
    super();
    if (isFromAddress) this.#followed = preferredKind();
    storedSettings.addEventListener("change", () => this.#followSetting());
    game.addEventListener("game-new", () => {
      // A game may bring other options: by going back to the one before, or as the offer after a deal that failed.
      if (this.#followed && !isFromAddress && game.options) this.#remember(kindOf(game.options));
      this.#announce();
      this.#followSetting();
    });
  }

  get options() {
    return game.options ?? boardOptions((name) => game.getAttribute(name));
  }

  get size() {
    return sizeOf(this.options);
  }

  /**
   * Deals another size of the same kind. The level that is being played does nothing.
   * @param {(typeof LEVEL_NAMES)[number]} level
   */
  async chooseLevel(level) {
    const { no_guess, logic, guesses } = this.options;
    if (!this.#isPlaying(LEVELS[level])) await this.#deal({ level, no_guess, logic, guesses });
  }

  /**
   * Deals a game, unless just such a one is being played.
   * @param {GameOptions} size If it is refused, this rejects and nothing changes.
   * @param {Choosable} kind
   */
  async choose(size, kind) {
    const { summary } = game;
    const isOfKind = (/** @type {import("../shell/kinds.js").Traits} */ traits) =>
      kindOf(traits) === kind && ruleOf(traits) === optionsOf(kind).guesses;
    const wanted = /** @type {Size} */ (size.level ? LEVELS[size.level] : size);
    const isUnchanged =
      summary?.origin === "random" && this.#isPlaying(wanted) && [summary, this.options].every(isOfKind);
    // Set `#followed` before dealing, or the first game's arrival would restore the old kind.
    const before = this.#followed;
    this.#followed = preferredKind();
    try {
      if (!isUnchanged) await this.#deal({ ...size, ...optionsOf(kind) });
    } catch (error) {
      this.#followed = before;
      throw error;
    }
    this.#remember(kind);
  }

  #announce = () => void this.dispatchEvent(new Event("change"));

  /** @param {Size} size Whether it is both chosen and under way. The daily board has a button of its own. */
  #isPlaying(size) {
    const { state, summary } = game;
    return state && isUnfinished(state) && !summary?.date && isSameSize(state, size) && isSameSize(this.size, size);
  }

  /** @param {GameOptions} options */
  #deal(options) {
    const dealt = game.newGame(options);
    // While the rules load the element takes the choice at once, and gives it up if they fail.
    if (!game.state) this.#announce();
    return dealt.finally(this.#announce);
  }

  /** @param {Choosable} kind */
  #remember(kind) {
    this.#followed = kind;
    if (kind !== preferredKind()) changeSettings({ kind });
  }

  /** An import or another tab may change the setting too. Only a board that nobody has touched makes way. */
  async #followSetting() {
    const kind = preferredKind();
    const { state, summary, options } = game;
    if (!state || !options || kind === this.#followed) return;
    this.#followed = kind;
    if (kind === kindOf(options)) return;
    // Once the clicks made so far have been played. A board from the address may not go with that kind.
    const now = await game.setOptions({ ...options, ...optionsOf(kind) }).catch(() => undefined);
    if (summary?.origin === "random" && now?.status === "ready" && now.flags === 0) await game.newGame();
    this.#announce();
  }
}
