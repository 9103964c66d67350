// The time spent on a puzzle. It runs only while the puzzle can be seen.

/** It outlasts the view, since Back returns to a puzzle that was left unanswered. */
let latest = { puzzle: "", spentMs: 0 };

export class PuzzleClock {
  /** @type {number | undefined} */
  #runningSince;

  /** @param {AbortSignal} signal The view has gone. */
  constructor(signal) {
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#stop() : this.#run()), { signal });
    signal.addEventListener("abort", () => this.#stop());
  }

  /**
   * @param {string[]} cells Those of a puzzle that has just been shown.
   * @param {boolean} isReturn Whether it was shown before, and so goes on from its time.
   */
  start(cells, isReturn) {
    this.#stop();
    const puzzle = cells.join("/");
    if (!isReturn || puzzle !== latest.puzzle) latest = { puzzle, spentMs: 0 };
    if (!document.hidden) this.#run();
  }

  get spentMs() {
    const running = this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince;
    return latest.spentMs + running;
  }

  #run() {
    this.#runningSince ??= performance.now();
  }

  #stop() {
    latest.spentMs = this.spentMs;
    this.#runningSince = undefined;
  }
}
