// All that our own pages say to the element beyond its public interface. None of it is public.

import type { PlayBuild } from "../engine/play.js";
import type { GameOptions } from "../engine/types.js";
import type { TimedGame } from "./controller/timed-game.js";

export interface Host {
  /** Takes the place of the store that `storage-key` names. */
  store?: StoreSource;
  /** Makes the game a whole page, with the slots `header`, `menu`, `notices` and `pace`. */
  Slots?: typeof import("./view/page-slots.js").PageSlots;
  /** Fires `change` when the player chooses a cell size, which ends every pinch. */
  cellSizeChoice?: EventTarget;
  /** Set by the element, for the page's pencil to draw on. */
  board?: import("../board/board-view.js").BoardView;
  /** Sees each press on the board first, and returns true to keep it from the game. */
  takeInput?(request: import("./controller/types.js").PlayRequest): boolean;
  /** A finger has been down long enough to count as a hold. */
  onHold?(): void;
  /** The game may want another height, which `measure` in layout.js gives. */
  onLayout?(layout: import("./view/layout.js").Layout): void;
}

/** A game as a store gives it back. `options` is what "New game" deals. */
export type Kept = { game: Uint8Array; options?: GameOptions; paused?: boolean; tap_flags?: boolean };

/** The game on the table. It returns only under one of `boards`: the element's attributes at the start, and now. */
export type Table = Omit<Kept, "game"> & { game: TimedGame; boards: string[] };

/** A `change` is a player's or a program's. `time` has only passed, and never outranks another tab's change. */
export type Occasion = "time" | "change" | "ending";

export type StoreNews =
  /** Something unreadable was set aside. */
  | { type: "set_aside" }
  | { type: "saving"; works: boolean }
  /** Another tab has changed a game. */
  | { type: "changed" }
  /** Another tab is about to take input, and waits for this one's game to be kept. */
  | { type: "wanted" }
  /** The page has given help with the game on the table. */
  | { type: "helped" };

export interface StoreSource {
  /** Whether the store is likely to have a game to take up. */
  holdsGame(): boolean;
  /** It gives the same store each time. */
  load(): GameStore | Promise<GameStore>;
}

export interface GameStore {
  /** The game to take up under these attributes, and then one to go back to. */
  open(build: PlayBuild, board: string, tell: (news: StoreNews) => unknown): Kept[] | Promise<Kept[]>;
  /** With `isUrgent`, the game is safe on return even if the tab closes. */
  keep(table: Table, occasion: Occasion, isUrgent: boolean): void;
  /** The game is unfinished, and about to be replaced. */
  shelve(table: Table): void;
  /** The game on the table as another tab has played it on, if one has. With `takesInput`, no other may then change it. */
  catchUp(game: TimedGame, takesInput: boolean): Kept | undefined | Promise<Kept | undefined>;
  /** The stored save of a play that is about to be loaded, which takes the place of any other copy. */
  find?(game: TimedGame): Promise<Uint8Array | undefined>;
}
