// Moves through a replay: its clock, its buttons, its seek bar and its keys.

import { commandOf } from "../../board/keys.js";
import { h, icon, setIcon, setText } from "../../common/dom.js";
import { PAUSE, PLAY } from "../shell/icons.js";
import { decimal } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { text } from "./words.js";

/** @import { WastedClick } from "../../engine/types.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** After a stall, or time in the background, playing goes on from where it was. */
const LONGEST_TICK_MS = 250;

/** @template {{ turns_done: number, figures: { time_ms: number } }} Frame */
export class Transport {
  #replay;
  #outline;
  #onFrame;
  #request = 0;
  /** Finer than the frame's, so that slow speeds add up. */
  #timeMs = 0;
  #play = h("button", { class: "primary", onclick: () => this.toggle() });
  #speed = h(
    "select",
    { "aria-label": text("speed") },
    ...SPEEDS.map((speed) =>
      h("option", { value: speed, selected: speed === 1 }, `${speed.toLocaleString(words.language)}×`),
    ),
  );
  clock = h("span", { class: "clock", "aria-hidden": "true" });

  /**
   * @param {{ seek_time(timeMs: number): Frame, seek_turn(index: number): Frame }} replay
   * @param {{ turns: unknown[], figures: { time_ms: number } }} outline
   * @param {(wasted?: WastedClick) => void} onFrame Is told the wasted click that the frame was sought for.
   */
  constructor(replay, outline, onFrame) {
    this.#replay = replay;
    this.#outline = outline;
    this.#onFrame = onFrame;
    this.frame = replay.seek_turn(outline.turns.length);
    this.seekBar = h("input", { type: "range", max: outline.figures.time_ms, value: 0, "aria-label": text("seek") });
    this.seekBar.addEventListener("input", () => this.seekTime(this.seekBar.valueAsNumber));
    /** @type {(label: import("./words.js").Key, path: string, turns: number) => HTMLElement} */
    const stepButton = (label, path, turns) =>
      h("button", { "aria-label": text(label), title: text(label), onclick: () => this.step(turns) }, icon(path));
    this.buttons = h(
      "div",
      { class: "transport" },
      stepButton("previous_move", "M7 6v12M18 6v12l-8-6z", -1),
      this.#play,
      stepButton("next_move", "M17 6v12M6 6v12l8-6z", 1),
      this.#speed,
    );
    this.stop();
  }

  get isPlaying() {
    return this.#request !== 0;
  }

  get isAtEnd() {
    const { turns, figures } = this.#outline;
    return this.frame.turns_done === turns.length && this.frame.figures.time_ms === figures.time_ms;
  }

  focus() {
    this.#play.focus({ preventScroll: true });
  }

  toggle() {
    if (this.isPlaying) return this.pause();
    if (this.isAtEnd) this.seekTurn(0);
    let last = performance.now();
    const tick = (/** @type {number} */ now) => {
      const elapsed = Math.max(0, Math.min(now - last, LONGEST_TICK_MS));
      last = now;
      this.#request = requestAnimationFrame(tick);
      this.seekTime(this.#timeMs + elapsed * Number(this.#speed.value));
      if (this.isAtEnd) this.pause();
    };
    this.#request = requestAnimationFrame(tick);
    this.#label("pause", PAUSE);
  }

  pause() {
    if (!this.isPlaying) return;
    this.stop();
    this.#onFrame();
  }

  /** Pauses without drawing. */
  stop() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#label("play_replay", PLAY);
  }

  /** @param {number} turns */
  step(turns) {
    this.seekTurn(Math.max(0, this.frame.turns_done + turns));
  }

  /** @param {number} index Pauses just before this turn. */
  seekTurn(index) {
    this.stop();
    this.#show(this.#replay.seek_turn(index));
    this.#timeMs = this.frame.figures.time_ms;
  }

  /**
   * @param {WastedClick} wasted Pauses just after it.
   * @param {Frame} frame That moment's.
   */
  showWasted(wasted, frame) {
    this.stop();
    this.#show(frame, wasted);
    this.#timeMs = wasted.time_ms;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Record<string, () => unknown>} letters More commands, each by its lower-case letter.
   */
  handleKey(event, letters) {
    const { target } = event;
    const key = commandOf(event);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || target === this.#speed) return;
    if (document.querySelector("dialog[open]")) return;
    // The space bar presses a button, and unfolds a section.
    const takesSpace = target instanceof Element && target.matches("button, summary");
    /** @type {Record<string, () => unknown>} */
    const commands = {
      ...(!takesSpace && { " ": () => this.toggle() }),
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.seekTurn(0),
      End: () => this.seekTurn(this.#outline.turns.length),
      "-": () => this.#changeSpeed(-1),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
      ...letters,
    };
    if (!Object.hasOwn(commands, key)) return;
    event.preventDefault();
    commands[key]();
  }

  /** @param {number} steps */
  #changeSpeed(steps) {
    this.#speed.selectedIndex = Math.max(0, Math.min(this.#speed.selectedIndex + steps, SPEEDS.length - 1));
  }

  /** @param {number} timeMs */
  seekTime(timeMs) {
    this.#timeMs = Math.min(timeMs, this.#outline.figures.time_ms);
    this.#show(this.#replay.seek_time(this.#timeMs));
  }

  /**
   * @param {Frame} frame
   * @param {WastedClick} [wasted]
   */
  #show(frame, wasted) {
    this.frame = frame;
    const [now, end] = [frame, this.#outline].map(({ figures }) => decimal(figures.time_ms / 1000, 2));
    this.seekBar.value = `${frame.figures.time_ms}`;
    this.seekBar.ariaValueText = text("seek_value", { now, end });
    setText(this.clock, `${now} / ${end}`);
    this.#onFrame(wasted);
  }

  /**
   * @param {import("./words.js").Key} label
   * @param {string} path
   */
  #label(label, path) {
    this.#play.ariaLabel = this.#play.title = text(label);
    setIcon(this.#play, path);
  }
}
