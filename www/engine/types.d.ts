// The shapes of the data that crosses from Rust, as wasm-bindgen and tsify generate them.

/// <reference lib="esnext.disposable" />

export type * from "../../pkg/full/minesweeper.js";

/** `details` holds what a translation needs. */
export type GameError = Error & { code: string; details?: { reason: string } & Record<string, string | number> };
