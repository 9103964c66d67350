// Sends each request to what is on the table. A puzzle lies over the game, which waits unseen until it is gone.

import { GameController } from "./game-controller.js";
import { PuzzleController } from "./puzzle-controller.js";

/** @import { Presence, Snapshot } from "./types.js" */

export class GameOrPuzzle {
  #onSnapshot;
  /** @type {PuzzleController | undefined} */
  #puzzle;
  /** The puzzle's position, as text. */
  #position = "";
  /** @type {Presence | undefined} */
  #presence;
  /** @type {Parameters<GameController["configure"]>[0] | undefined} */
  #settings;
  /** Whether the game is coming back from under a puzzle, which is news as any new game is. */
  #isReturning = false;

  /** @param {(snapshot: Snapshot) => void} onSnapshot */
  constructor(onSnapshot) {
    this.#onSnapshot = onSnapshot;
    const show = (/** @type {Snapshot} */ snapshot) => {
      if (this.#puzzle) return;
      const isBack = this.#isReturning && snapshot.summary;
      this.#isReturning = false;
      onSnapshot(isBack ? { ...snapshot, news: { type: "new", wasShown: false } } : snapshot);
    };
    this.game = new GameController(show);
  }

  get shown() {
    return this.#puzzle ?? this.game;
  }

  get isPuzzle() {
    return Boolean(this.#puzzle);
  }

  /** @param {import("./puzzle-controller.js").PuzzleText | undefined} position */
  setPuzzle(position) {
    const text = position ? JSON.stringify(position) : "";
    if (text === this.#position) return;
    this.#puzzle?.close();
    this.#position = text;
    this.#isReturning = !position;
    this.#puzzle = position && new PuzzleController(position, this.#onSnapshot);
    if (this.#presence) this.setPresence(this.#presence);
    if (this.#settings) this.configure(this.#settings);
    if (this.#presence) this.shown.ready.catch(() => {});
  }

  /** @param {Parameters<GameController["configure"]>[0]} settings */
  configure(settings) {
    this.#settings = settings;
    // Odds that nobody sees must not count as help.
    this.game.configure({ ...settings, odds: settings.odds && !this.#puzzle });
    this.#puzzle?.configure(settings);
  }

  /** @param {Presence} presence */
  setPresence(presence) {
    this.#presence = presence;
    this.#puzzle?.setPresence(presence);
    this.game.setPresence(this.#puzzle && presence === "seen" ? "hidden" : presence);
  }

  /** @type {GameController["input"]} */
  input = (request) => this.shown.input(request);

  /** @type {GameController["aim"]} */
  aim = (changes, news) => this.shown.aim(changes, news);
}
