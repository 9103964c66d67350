// The steps of some work, to go back and forth in, and the buttons and keys that do so.

import { nameOf } from "../../board/keys.js";
import { h } from "../../common/dom.js";
import { text } from "./words.js";

/**
 * Plain data, so that an entry of the browser's history can hold it.
 * @template T
 * @typedef {{ steps: T[], at: number }} Trail
 */

/** Enough to type an expert board cell by cell. */
const MOST_STEPS = 500;

/**
 * @template T
 * @param {T} first
 * @returns {Trail<T>}
 */
export const startTrail = (first) => ({ steps: [first], at: 0 });

/**
 * @template T
 * @param {Trail<T>} trail
 */
export const presentOf = ({ steps, at }) => steps[at];

/**
 * A step that changes nothing is left out.
 * @template T
 * @param {Trail<T>} trail
 * @param {T} step
 * @returns {Trail<T>}
 */
export function withStep(trail, step) {
  if (JSON.stringify(step) === JSON.stringify(presentOf(trail))) return trail;
  const steps = [...trail.steps.slice(0, trail.at + 1), step].slice(-MOST_STEPS);
  return { steps, at: steps.length - 1 };
}

/** @template T */
export class UndoButtons {
  /** @type {Trail<T> | undefined} */
  #trail;
  #onMove;
  undo = h("button", { onclick: () => this.#move(-1) }, text("undo_step"));
  redo = h("button", { onclick: () => this.#move(1) }, text("redo_step"));

  /**
   * @param {(trail: Trail<T>) => void} onMove
   * @param {AbortSignal} signal
   */
  constructor(onMove, signal) {
    this.#onMove = onMove;
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    addEventListener("beforeinput", (event) => this.#onBrowserUndo(event), { signal });
  }

  /** @param {Trail<T>} trail */
  show(trail) {
    this.#trail = trail;
    this.undo.ariaDisabled = `${trail.at === 0}`;
    this.redo.ariaDisabled = `${trail.at === trail.steps.length - 1}`;
  }

  /** @param {number} by */
  #move(by) {
    if (!this.#trail) return;
    const { steps, at } = this.#trail;
    if (at + by in steps) this.#onMove({ steps, at: at + by });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const name = nameOf(event);
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isCommand || (name !== "z" && name !== "y") || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    this.#move(name === "y" || event.shiftKey ? 1 : -1);
  }

  /**
   * A field's own undo, from a menu or a shake, knows only what was typed there, and would mix two texts.
   * @param {InputEvent} event
   */
  #onBrowserUndo(event) {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    this.#move(event.inputType === "historyUndo" ? -1 : 1);
  }
}
