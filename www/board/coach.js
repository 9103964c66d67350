// Asks the solver for the odds, a hint, a "Why?", a verdict and whether there is a safe move. It keeps only answers
// about the position on show, and has no DOM.

import { isOver } from "../common/board-state.js";
import { download, loadFailure, loadOnce } from "../engine/loading.js";
import { solve } from "../engine/solver-client.js";

/**
 * @import { FullBuild } from "../engine/full.js"
 * @import { ShownState } from "../common/board-state.js"
 * @import { Coordinates, Loss } from "../engine/types.js"
 * @import { Account, HintSteps, Purpose } from "./hint-steps.js"
 * @typedef {"odds" | "hint" | "review" | "safeMove"} Question
 */

/**
 * @typedef {object} Subject
 * @property {import("../engine/play.js").PlayBuild | FullBuild} build The one that counts.
 * @property {ShownState} state
 * @property {Coordinates} [safeStart] A first click that is promised to be safe.
 * @property {boolean} [startMatters] Whether that one wins more games than other safe ones.
 * @property {boolean} [forgives] Whether a forced guess is always safe, so that no chance of winning applies.
 * @property {{ save: () => Uint8Array, cells: string[] }} [loss] A lost game, and its cells before the fatal move.
 */

/**
 * @typedef {object} Findings
 * @property {Float64Array} [odds]
 * @property {HintSteps | null} [hint] A hint or a "Why?". `null` where there is no cell to name.
 * @property {Loss} [review]
 * @property {boolean} [safeMove] Whether some cell is provably safe, once asked.
 * @property {unknown} [oddsFailure]
 * @property {unknown} [hintFailure]
 * @property {unknown} [reviewFailure]
 * @property {unknown} [safeMoveFailure]
 */

/** @type {typeof import("./hints.js") & { build: FullBuild } | undefined} */
let hints;

export const loadHints = loadOnce(async () => {
  try {
    // Many browsers remember a failed import until a reload. A failed fetch can be tried again, and this fills the cache.
    if (HINTS_SCRIPT) await download(new URL(HINTS_SCRIPT, import.meta.url));
    const code = await import("./hints.js");
    return (hints = { ...code, build: await code.loadFull() });
  } catch (cause) {
    throw loadFailure("hints_download", "could not load the hints", cause);
  }
});

export class Coach {
  #onChange;
  /** @type {Map<Question, { life: AbortController, settled: Promise<void> }>} */
  #pending = new Map();
  /** @type {Findings} */
  #found = {};
  #wantsOdds = false;
  /** @type {Subject | null} */
  subject = null;

  /** @param {() => void} onChange Called when an answer comes late. The caller knows of its own changes. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get findings() {
    const { odds, ...rest } = this.#found;
    const wantsOdds = this.#wantsOdds;
    return { ...rest, odds: wantsOdds ? odds : undefined, wantsOdds, isThinking: this.#pending.size > 0 };
  }

  /**
   * Forgets every answer, and starts on another position.
   * @param {Subject | null} subject
   */
  study(subject) {
    this.stop();
    this.subject = subject;
    this.#found = {};
    this.catchUp();
  }

  /**
   * Keeps the answers, so that a proof can be followed by flagging.
   * @param {Subject} subject The same position, with other flags.
   */
  followFlags(subject) {
    this.subject = subject;
    this.#found.hint &&= this.#found.hint.withFlags(subject.state);
  }

  /** @param {Question[]} questions Those to abandon. */
  stop(questions = [...this.#pending.keys()]) {
    for (const question of questions) {
      this.#pending.get(question)?.life.abort();
      this.#pending.delete(question);
    }
  }

  /** Asks for whatever is shown unprompted and still missing. */
  catchUp() {
    if (!this.subject) return;
    const { build, state, safeStart, loss } = this.subject;
    const found = this.#found;
    if (loss && !found.review) {
      this.#ask("review", (signal) =>
        solve(build, "review_job", [loss.save()], signal, (review) => (found.review = review)),
      );
    }
    // The mines will be laid around a protected first click, so no odds would be true of it.
    if (this.#wantsOdds && !found.odds && (loss || !isOver(state)) && !safeStart && state.mines !== null) {
      const position = { ...state, cells: loss?.cells ?? state.cells };
      this.#ask("odds", (signal) => solve(build, "odds_job", [position], signal, (odds) => (found.odds = odds)));
    }
  }

  /** @param {boolean} wanted */
  showOdds(wanted) {
    this.#wantsOdds = wanted;
    delete this.#found.oddsFailure;
    if (wanted) this.catchUp();
    else this.stop(["odds"]);
  }

  /**
   * Gives a hint, or its next stage. If that takes time, the promise settles once it is given or no longer wanted.
   * @param {() => Account | null} [findOwn] For a task that wants something else than a safe cell.
   */
  hint(findOwn) {
    const subject = this.subject;
    if (this.#found.hint) return this.turn(1);
    if (!subject || isOver(subject.state)) return;
    const { state, safeStart: cell, startMatters, forgives } = subject;
    if (findOwn) return this.#explain(state, "hint", (_build, _signal, accept) => accept(findOwn()));
    return this.#explain(state, "hint", (build, signal, accept) =>
      cell
        ? accept({ cell, finding: "safe", probability: 0, screens: [], proven_flags: [], pattern: null, startMatters })
        : solve(build, "hint_job", [state], signal, (account) =>
            accept(account && forgives ? { ...account, win_chance: undefined } : account),
          ),
    );
  }

  /**
   * Explains a covered cell, in place of any hint. After a loss it goes by the position before the fatal move.
   * @param {Coordinates} cell
   * @param {Purpose} purpose
   */
  why(cell, purpose) {
    if (!this.subject) return;
    const { state, loss } = this.subject;
    const before = loss ? { ...state, status: /** @type {const} */ ("playing"), cells: loss.cells } : state;
    this.hideHint();
    return this.#explain(before, purpose, (build, signal, accept) =>
      solve(build, "why_job", [before, ...cell], signal, accept),
    );
  }

  /**
   * @param {ShownState} state
   * @param {Purpose} purpose
   * @param {(build: FullBuild, signal: AbortSignal, accept: (account: Account | null) => void) => Promise<void> | void} work
   */
  #explain(state, purpose, work) {
    const found = this.#found;
    /** @type {(loaded: NonNullable<typeof hints>, signal: AbortSignal) => Promise<void> | void} */
    const find = ({ HintSteps: Steps, build }, signal) =>
      work(build, signal, (account) => void (found.hint = account && new Steps(account, state, purpose)));
    return this.#ask("hint", (signal) =>
      hints ? find(hints, signal) : loadHints().then((loaded) => (signal.aborted ? undefined : find(loaded, signal))),
    );
  }

  askForSafeMove() {
    const subject = this.subject;
    const found = this.#found;
    if (subject?.state.status !== "playing") return;
    this.#ask("safeMove", (signal) =>
      solve(subject.build, "safe_move_job", [subject.state], signal, (answer) => (found.safeMove = answer)),
    );
  }

  /** @param {number} stages Forwards if positive. */
  turn(stages) {
    this.#found.hint &&= this.#found.hint.turned(stages);
  }

  hideHint() {
    this.stop(["hint"]);
    delete this.#found.hint;
    delete this.#found.hintFailure;
  }

  /**
   * @param {Question} question
   * @param {(signal: AbortSignal) => Promise<void> | void} find Returns a promise only if it takes time.
   * @returns {Promise<void> | undefined}
   */
  #ask(question, find) {
    if (this.#pending.has(question)) return this.#pending.get(question)?.settled;
    const life = new AbortController();
    const found = this.#found;
    const fail = (/** @type {unknown} */ error) => void (found[`${question}Failure`] = error);
    delete found[`${question}Failure`];
    try {
      const finding = find(life.signal);
      if (!finding) return;
      const settled = finding.catch(fail).then(() => {
        if (life.signal.aborted) return;
        this.#pending.delete(question);
        this.#onChange();
      });
      this.#pending.set(question, { life, settled });
      return settled;
    } catch (error) {
      fail(error);
    }
  }
}
