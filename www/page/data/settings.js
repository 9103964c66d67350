// The settings, and the values that each may have.

import * as v from "valibot";
import { HOLD_MS } from "../../common/board-attributes.js";
import { THEMES } from "../../common/theme.js";
import { CHOOSABLE_KINDS, GUESSING_KINDS, LOGIC_KINDS } from "../shell/kinds.js";
import { StoredValue } from "./stored-value.js";

export const CELL_SIZES = [16, 18, 20, 22, 24, 26, 28, 32, 36, 40, 48, 56, 64];

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  question_marks: false,
  click_chord: true,
  hold_ms: HOLD_MS.usual,
  labels: true,
  /** In pixels, or 0 to fit the screen. */
  cell_size: 0,
  dim_finished: false,
  flag_chord: false,
  sound: false,
  vibration: false,
  figures: false,
  pointer_keys: false,
  swap_buttons: false,
  hide_clock: false,
  /** @type {Record<string, string | undefined>} The chosen keys, by the commands of keys.js. */
  keys: {},
};

/** @typedef {typeof DEFAULTS & { kind?: string, name?: string }} Settings Those two are absent until they are chosen. */
/** @typedef {{ [Name in keyof typeof DEFAULTS]: Settings[Name] extends boolean ? Name : never }[keyof typeof DEFAULTS]} SwitchName */

const SWITCHES = Object.entries(DEFAULTS).filter(([, value]) => typeof value === "boolean");

/**
 * The first two releases stored `no_guess`, which had the last word over `kind`.
 * @param {{ version: 1, no_guess?: boolean, kind?: string }} stored
 */
function upgrade({ no_guess, ...others }) {
  if (no_guess === undefined) return others;
  const family = no_guess ? LOGIC_KINDS : GUESSING_KINDS;
  return { ...others, kind: family.find((kind) => kind === others.kind) ?? family[0] };
}

/** A missing setting has its default. An unknown one is carried along, for the release that wrote it. */
export const StoredSettings = /** @type {v.GenericSchema<unknown, Partial<Settings> & { version: 1 }>} */ (
  v.pipe(
    v.looseObject({
      ...Object.fromEntries(SWITCHES.map(([name]) => [name, v.optional(v.boolean())])),
      version: v.literal(1),
      language: v.optional(v.string()),
      theme: v.optional(v.picklist(THEMES)),
      hold_ms: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(HOLD_MS.min), v.maxValue(HOLD_MS.max))),
      cell_size: v.optional(v.picklist([0, ...CELL_SIZES])),
      keys: v.optional(v.record(v.string(), v.pipe(v.string(), v.maxLength(30)))),
      name: v.optional(v.string()),
      kind: v.optional(v.string()),
      no_guess: v.optional(v.boolean()),
    }),
    v.transform(upgrade),
  )
);

/** It fires `change` and `set-aside`. */
export const storedSettings = new StoredValue("settings", StoredSettings, { version: 1 });

/** @type {Settings} */
export let settings = DEFAULTS;

export function readSettings() {
  settings = { ...DEFAULTS, ...storedSettings.read() };
}

storedSettings.addEventListener("change", readSettings);

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  storedSettings.change((stored) => ({ ...stored, ...changes }));
}

/** @returns {import("../../board/study-board.js").Hands} */
export const chosenHands = () => ({
  holdMs: settings.hold_ms,
  swapsButtons: settings.swap_buttons,
  pointerKeys: settings.pointer_keys,
});

export const preferredKind = () => CHOOSABLE_KINDS.find((kind) => kind === settings.kind) ?? CHOOSABLE_KINDS[0];
