// A position on the table in place of a game. It takes the same requests, and publishes the same snapshots.

import { Coach, loadHints } from "../../board/coach.js";
import { clampTo } from "../../board/geometry.js";
import { MAX_SIDE } from "../../common/board-attributes.js";
import { covered } from "../../common/board-state.js";
import { stateOf, withFlagToggled } from "../../common/position-text.js";
import { codedError, codeOf } from "../../engine/errors.js";
import { solve } from "../../engine/solver-client.js";
import { TaskQueue } from "./task-queue.js";

/**
 * @import { Position } from "../../common/position-text.js"
 * @import { FullBuild } from "../../engine/full.js"
 * @import { BoardState, Coordinates, Fit } from "../../engine/types.js"
 * @import { Aim, GameRequest, News, Snapshot } from "./types.js"
 */

export class PuzzleController {
  #position;
  #publishTo;
  #queue = new TaskQueue();
  #life = new AbortController();
  #coach = new Coach(() => this.#publish());
  /** @type {FullBuild | undefined} Once the position has been read. */
  #build;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {unknown} Why the position cannot be answered. */
  #fault;
  #state = covered({ rows: 3, cols: 5, mines: NaN });
  #isSolved = false;
  /** @type {Coordinates | undefined} The cell on which the left button went down. */
  #pressed;
  /** @type {Aim & Pick<Snapshot, "problem" | "waitingFor">} */
  #shown = { cursor: [0, 0], showsCursor: false, tapFlags: false, waitingFor: "rules" };

  /**
   * @param {Position} position Not yet validated.
   * @param {(snapshot: Snapshot) => void} publishTo
   */
  constructor(position, publishTo) {
    this.#position = position;
    this.#publishTo = publishTo;
    const { cells } = position;
    // Its size holds its place while the rules load. Only they judge it.
    const isSized = cells.length > 0 && cells.length <= MAX_SIDE && cells[0].length <= MAX_SIDE;
    if (isSized) this.#state = covered({ rows: cells.length, cols: cells[0].length, mines: NaN });
  }

  /** It rejects if loading fails, and tries again when it is next asked. A bad position is only shown as an error. */
  get ready() {
    return (this.#ready ??= this.#load().catch((error) => {
      this.#ready = undefined;
      this.report(error, () => this.ready.catch(() => {}));
      throw error;
    }));
  }

  /** @returns {BoardState | null} */
  get boardState() {
    return this.#build ? structuredClone({ ...this.#state, status: this.#isSolved ? "won" : "playing" }) : null;
  }

  async #load() {
    Object.assign(this.#shown, { waitingFor: "rules", problem: undefined });
    this.#publish();
    const { build } = await loadHints();
    /** @type {(fit: Fit) => void} */
    const accept = (fit) => {
      if (fit.type !== "fits") throw codedError("contradiction", "no board fits this position", { reason: "no_fit" });
    };
    try {
      build.rust.check_position(this.#position);
      this.#build = build;
      this.#reset();
      await solve(build, "fit_job", [this.#position], this.#life.signal, accept);
    } catch (error) {
      // A tangle that cannot be counted may still have cells that can be proven.
      if (codeOf(error) !== "too_hard") return this.report((this.#fault = error));
    }
    this.#shown.waitingFor = undefined;
    this.#publish({ type: "new", wasShown: true });
  }

  /** @param {import("./types.js").Presence} presence */
  setPresence(presence) {
    if (presence === "removed") this.#coach.stop();
    else if (this.#build) this.#coach.catchUp();
  }

  /** Nothing more is published or worked out. */
  close() {
    this.#life.abort();
    this.#coach.stop();
  }

  /** @param {import("./types.js").Settings & { error?: Error }} settings */
  configure({ odds, error }) {
    // Without a total there are no odds.
    this.#coach.showOdds(odds && !Number.isNaN(this.#position.mines));
    if (error)
      this.ready.then(
        () => this.report(error),
        () => {},
      );
    else if (this.#ready) this.#publish();
  }

  /**
   * @param {Partial<Aim>} changes
   * @param {News} [news]
   */
  aim(changes, news) {
    Object.assign(this.#shown, changes, changes.cursor && { cursor: clampTo(this.#state, changes.cursor) });
    this.#publish(news);
  }

  /**
   * @param {unknown} error
   * @param {() => void} [retry]
   */
  report(error, retry) {
    Object.assign(this.#shown, { problem: { error, retry }, waitingFor: undefined });
    this.#publish({ type: "error", error });
  }

  /** @param {unknown} error One that no longer holds. */
  withdraw(error) {
    if (error && error === this.#shown.problem?.error) this.#shown.problem = undefined;
  }

  /** @param {GameRequest} request A player's. It must not land on a board that they could not see. */
  input(request) {
    if (this.#build && !this.#fault) this.call(request).catch((error) => this.report(error));
  }

  /**
   * @param {GameRequest} request
   * @returns {Promise<BoardState>}
   */
  call(request) {
    return this.#queue.add(async () => {
      await this.ready;
      if (this.#fault) throw this.#fault;
      await this.#perform(request);
      return /** @type {BoardState} */ (this.boardState);
    });
  }

  hint() {
    return this.call({ type: "hint" });
  }

  /** @type {(row: number, col: number) => void} */
  checkCell(row, col) {
    this.#build?.rust.check_position_cell(this.#state, row, col);
  }

  /** @param {GameRequest} request */
  async #perform(request) {
    const coach = this.#coach;
    if (request.type === "mouse") return this.#followMouse(request);
    if ("cell" in request) return this.#press(request.kind, request.cell);
    this.#shown.problem = undefined;
    if (request.type === "new_game") this.#reset();
    if (request.type === "turn_hint") coach.turn(request.stages);
    if (request.type === "hide_hint") coach.hideHint();
    if (request.type === "hint" && coach.findings.hint?.purpose !== "hint") coach.hideHint();
    const giving = request.type === "hint" && coach.hint();
    this.#publish(request.type === "new_game" ? { type: "new", wasShown: false } : undefined);
    await giving;
  }

  /** @param {GameRequest & { type: "mouse" }} request */
  #followMouse({ action, point }) {
    if (action === "motion") return;
    /** @type {Coordinates | undefined} */
    const cell = point ? [Math.floor(point.y), Math.floor(point.x)] : undefined;
    const isClick = action === "left_up" && `${cell}` === `${this.#pressed}`;
    this.#pressed = action === "left_down" ? cell : undefined;
    if (cell && (isClick || action === "right_down")) return this.#press(isClick ? "reveal" : "flag", cell);
  }

  /**
   * @param {import("../../engine/types.js").MoveKind} kind
   * @param {Coordinates} cell
   */
  async #press(kind, cell) {
    const [coach, [row, col]] = [this.#coach, cell];
    this.checkCell(row, col);
    if (kind === "chord" || /\d/.test(this.#state.cells[row][col])) return this.#publish({ type: "no_change", cell });
    this.#shown.problem = undefined;
    if (kind === "flag") {
      this.#state = withFlagToggled(this.#state, cell);
      coach.followFlags(this.#subject);
      return this.#publish({ type: "note", cell });
    }
    const asking = coach.why(cell, "answer");
    if (asking) await (this.#publish(), asking);
    const { hint, hintFailure } = coach.findings;
    if (hintFailure) throw hintFailure;
    if (!hint) return;
    const correct = hint.account.finding === "safe";
    this.#isSolved ||= correct;
    this.#publish({ type: "answer", answer: { row, col, correct } });
  }

  get #subject() {
    return { build: /** @type {FullBuild} */ (this.#build), state: this.#state };
  }

  #reset() {
    [this.#state, this.#isSolved] = [stateOf(this.#position), false];
    this.#coach.study(this.#subject);
  }

  /** @param {News} [news] */
  #publish(news) {
    if (this.#life.signal.aborted) return;
    const still = { timeMs: 0, isStopped: false, justStarted: false, canGoBack: false, pressed: [] };
    const puzzle = this.#isSolved ? "solved" : "open";
    this.#publishTo({ ...still, ...this.#shown, ...this.#coach.findings, state: this.#state, puzzle, news });
  }
}
