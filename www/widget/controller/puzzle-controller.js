// A position on the table in place of a game. It takes the same requests and publishes the same snapshots, and has a
// PositionController answer them once that has loaded.

import { Coach, loadHints } from "../../board/coach.js";
import { clampTo } from "../../board/geometry.js";
import { sizeOf } from "../../common/board-attributes.js";
import { covered } from "../../common/board-state.js";
import { codedError, codeOf } from "../../engine/errors.js";
import { solve } from "../../engine/solver-client.js";
import { TaskQueue } from "./task-queue.js";

/**
 * @import { PositionController } from "../../board/position-controller.js"
 * @import { Position } from "../../common/position-text.js"
 * @import { FullBuild } from "../../engine/full.js"
 * @import { BoardState, Coordinates, Fit, MoveKind } from "../../engine/types.js"
 * @import { Aim, GameRequest, News, Snapshot } from "./types.js"
 * @typedef {{ text: string, mines: string | null, cut: string | null }} PuzzleText The element's attributes.
 */

export class PuzzleController {
  #attributes;
  #publishTo;
  #queue = new TaskQueue();
  #life = new AbortController();
  #coach = new Coach(() => this.#publish());
  /** @type {{ build: FullBuild, position: Position, controller: PositionController } | undefined} */
  #loaded;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {unknown} Why the position cannot be answered. */
  #fault;
  #placeholder;
  #wantsOdds = false;
  #isSolved = false;
  /** @type {Coordinates | undefined} The cell on which the left button went down. */
  #pressed;
  /** @type {Aim & Pick<Snapshot, "problem" | "waitingFor">} */
  #shown = { cursor: [0, 0], showsCursor: false, tapFlags: false, waitingFor: "rules" };

  /**
   * @param {PuzzleText} attributes
   * @param {(snapshot: Snapshot) => void} publishTo
   */
  constructor(attributes, publishTo) {
    this.#attributes = attributes;
    this.#publishTo = publishTo;
    // About its size, to hold its place while the rules load. Only they read it.
    const layout = attributes.text.replaceAll(" ", "").match(/[^/\s]+/g) ?? undefined;
    this.#placeholder = covered({ ...sizeOf({ layout }), mines: null });
  }

  /** It rejects if loading fails, and tries again when it is next asked. A bad position is only shown as an error. */
  get ready() {
    return (this.#ready ??= this.#load().catch((error) => {
      this.#ready = undefined;
      this.report(error, () => this.ready.catch(() => {}));
      throw error;
    }));
  }

  /** @returns {Snapshot["state"]} */
  get #state() {
    return this.#loaded?.controller.state ?? this.#placeholder;
  }

  /** @returns {BoardState | null} */
  get boardState() {
    if (!this.#loaded) return null;
    const { mines, cut, ...rest } = this.#state;
    // In the element's public state, `mines` is always a number.
    const state = { ...rest, mines: mines ?? NaN, ...(cut?.length && { cut }) };
    return structuredClone({ ...state, status: this.#isSolved ? "won" : "playing" });
  }

  async #load() {
    Object.assign(this.#shown, { waitingFor: "rules", problem: undefined });
    this.#publish();
    const { build, PositionController, readPosition } = await loadHints();
    /** @type {(fit: Fit) => void} */
    const accept = (fit) => {
      if (fit.type !== "fits") throw codedError("contradiction", "no board fits this position", { reason: "no_fit" });
    };
    try {
      const { text, mines, cut } = this.#attributes;
      const position = readPosition(build, text, mines, cut);
      build.rust.check_position(position);
      const controller = new PositionController(build, this.#coach, () => this.#publish());
      this.#loaded = { build, position, controller };
      controller.pose(position);
      this.#showOdds();
      await solve(build, "fit_job", [position], this.#life.signal, accept);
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
    else this.#coach.catchUp();
  }

  /** Nothing more is published or worked out. */
  close() {
    this.#life.abort();
    this.#coach.stop();
  }

  /** @param {import("./types.js").Settings & { error?: Error }} settings */
  configure({ odds, error }) {
    this.#wantsOdds = odds;
    this.#showOdds();
    if (error) this.ready.then(() => this.report(error)).catch(() => {});
    else if (this.#ready) this.#publish();
  }

  /** Odds need the mine total. */
  #showOdds() {
    this.#coach.showOdds(this.#wantsOdds && this.#state.mines !== null);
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
    if (this.#loaded && !this.#fault) this.call(request).catch((error) => this.report(error));
  }

  /**
   * @param {GameRequest} request
   * @returns {Promise<BoardState>}
   */
  call(request) {
    return this.#queue.add(async () => {
      await this.ready;
      if (this.#fault || !this.#loaded) throw this.#fault;
      const { controller, position } = this.#loaded;
      await this.#perform(request, controller, position);
      return /** @type {BoardState} */ (this.boardState);
    });
  }

  hint() {
    return this.call({ type: "hint" });
  }

  /** @type {(row: number, col: number) => void} */
  checkCell(row, col) {
    this.#loaded?.build.rust.check_position_cell(this.#state, row, col);
  }

  /**
   * @param {GameRequest} request
   * @param {PositionController} controller
   * @param {Position} position
   */
  async #perform(request, controller, position) {
    const press = request.type === "mouse" ? this.#pressOf(request) : "kind" in request && request;
    if (press) return this.#press(controller, press.kind, press.cell, request.type === "move");
    if (request.type === "mouse") return;
    this.#shown.problem = undefined;
    if (request.type === "new_game") {
      this.#isSolved = false;
      controller.pose(position);
    }
    if (request.type === "turn_hint") this.#coach.turn(request.stages);
    if (request.type === "hide_hint") this.#coach.hideHint();
    const giving = request.type === "hint" && controller.hint();
    this.#publish(request.type === "new_game" ? { type: "new", wasShown: false } : undefined);
    await giving;
  }

  /**
   * @param {GameRequest & { type: "mouse" }} request
   * @returns {{ kind: MoveKind, cell: Coordinates } | undefined}
   */
  #pressOf({ action, point }) {
    if (action === "motion") return;
    /** @type {Coordinates | undefined} */
    const cell = point ? [Math.floor(point.y), Math.floor(point.x)] : undefined;
    const isClick = action === "left_up" && `${cell}` === `${this.#pressed}`;
    this.#pressed = action === "left_down" ? cell : undefined;
    if (cell && (isClick || action === "right_down")) return { kind: isClick ? "reveal" : "flag", cell };
  }

  /**
   * @param {PositionController} controller
   * @param {MoveKind} kind
   * @param {Coordinates} cell
   * @param {boolean} isProgram A program makes no slips, so no flag guards against it.
   */
  async #press(controller, kind, cell, isProgram) {
    this.checkCell(...cell);
    if (kind === "chord") return this.#publish({ type: "no_change", cell });
    const outcome = await (isProgram && kind === "reveal"
      ? controller.ask(cell)
      : controller.press(cell, kind === "flag"));
    const { hintFailure } = this.#coach.findings;
    if (!outcome && hintFailure) throw hintFailure;
    if (!outcome || outcome.type === "reply") return;
    if (outcome.type === "answer") this.#isSolved ||= outcome.answer.correct;
    if (outcome.type !== "no_change") this.#shown.problem = undefined;
    this.#publish(outcome);
  }

  /** @param {News} [news] */
  #publish(news) {
    if (this.#life.signal.aborted) return;
    const still = { timeMs: 0, isStopped: false, justStarted: false, canGoBack: false, pressed: [] };
    const puzzle = this.#isSolved ? "solved" : "open";
    const describeProspects = this.#loaded?.controller.describeProspects;
    const findings = { ...this.#coach.findings, describeProspects };
    this.#publishTo({ ...still, ...this.#shown, ...findings, state: this.#state, puzzle, news });
  }
}
