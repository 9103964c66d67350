// What goes into the controller, and what comes out.

import type { Words } from "../../board/cell-words.js";
import type { Coach } from "../../board/coach.js";
import type { ShownState } from "../../common/board-state.js";
import type {
  BoardState,
  Coordinates,
  GameOptions,
  MouseAction,
  MoveKind,
  MoveReport,
  Summary,
} from "../../engine/types.js";

/** A `moment` is on the scale of `performance.now()`, and a `point` is in cells from the board's corner. */
export type PlayRequest =
  | { type: "mouse"; action: MouseAction; point: { x: number; y: number } | null; moment: number }
  | { type: "tap" | "move"; kind: MoveKind; cell: Coordinates; moment?: number }
  | { type: "retract_flag"; cell: Coordinates }
  | { type: "pause"; paused?: boolean }
  | { type: "turn_hint"; stages: number }
  | { type: "undo" | "hint" | "why" | "hide_hint" | "safe_move" | "use_help" };

/** Without `options`, a new game is the player's choice with `changes`. */
export type GameRequest =
  | PlayRequest
  | { type: "new_game"; options?: GameOptions; changes?: GameOptions }
  | { type: "choose"; options?: GameOptions }
  | { type: "load"; bytes: Uint8Array; wait?: boolean }
  | { type: "go_back" };

/** How a game comes to the table. */
export type Arrival = {
  /** Its player has had time off the clock. */
  wasAway?: boolean;
  /** It is the stored one, so its arrival is no change to be saved. */
  isKept?: boolean;
  isPaused?: boolean;
  /** Its board shows, and its clock waits for a move. */
  isWaiting?: boolean;
  /** Whether there is a game to offer going back to. */
  canGoBack?: boolean;
};

/** Without `questionMarks`, a game keeps its own option. */
export type Settings = { questionMarks?: boolean; clickChords: boolean; flagChord?: boolean; odds: boolean };

export type Presence = "seen" | "hidden" | "removed";

/** What has just happened. A new game `wasShown` if its covered board was, while the rules loaded. A `note` is a flag in a puzzle.
 * `off_start` is a first press that missed the marked start, which is its cell. */
export type News =
  | { type: "new"; wasShown: boolean }
  | { type: "move"; move: MoveReport; before: BoardState }
  | { type: "no_change" | "note" | "off_start"; cell: Coordinates }
  | { type: "answer"; answer: { row: number; col: number; correct: boolean } }
  | { type: "error"; error: unknown }
  | { type: "undo" | "cursor" | "neighbours" };

export type Aim = {
  cursor: Coordinates;
  /** Whether the keyboard was used last. */
  showsCursor: boolean;
  /** Whether a tap flags and a hold opens. */
  tapFlags: boolean;
};

/** All that the view draws from. */
export type Snapshot = Aim &
  Coach["findings"] & {
    /** Only one snapshot carries it. */
    news?: News;
    /** What may be shown: no cell before the rules load, or while the clock is stopped. */
    state: ShownState;
    /** Only where a puzzle is on the table. */
    puzzle?: "open" | "solved";
    /** Where a puzzle's hint found no safe cell: what could change that. */
    describeProspects?: (words: Words) => string;
    /** As of the last move. Absent before the rules load. */
    summary?: Summary;
    timeMs: number;
    /** Whether a game is under way with its clock stopped. */
    isStopped: boolean;
    /** Whether the last change was the first reveal. */
    justStarted: boolean;
    /** What holds up a saved game, or a click that has been made. */
    waitingFor?: "rules" | "deal" | "ruling";
    /** Cells, by index. */
    pressed: ArrayLike<number>;
    /** Shown until the next move. */
    problem?: { error: unknown; retry?: () => void };
    /** Shown for as long as it holds. */
    warning?: Error;
    /** Whether the game that made way for this one is on offer. */
    canGoBack: boolean;
  };
