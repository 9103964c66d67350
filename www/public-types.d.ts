// The types of `minesweeper-wasm`. They add what JSDoc cannot declare: the tag and its events.

import type { MoveReport } from "./engine/types.js";
import type { MineSweeperElement } from "./mine-sweeper.js";

export type { BoardState, GameError, GameOptions, MoveReport, Summary } from "./engine/types.js";
export * from "./mine-sweeper.js";

export interface GameEventMap {
  "game-new": CustomEvent<null>;
  "game-undo": CustomEvent<null>;
  "game-start": CustomEvent<null>;
  "game-move": CustomEvent<MoveReport>;
  "game-end": CustomEvent<{ status: "won" | "lost"; time_ms: number }>;
  "puzzle-answer": CustomEvent<{ row: number; col: number; correct: boolean }>;
  "game-error": CustomEvent<{ code: string; message: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "mine-sweeper": MineSweeperElement;
  }
  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
