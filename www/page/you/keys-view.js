// Chooses the key of each command. A clash changes nothing: it is explained, with two ways out.

import { nameOf } from "../../board/keys.js";
import { fill, h } from "../../common/dom.js";
import { nameKey } from "../data/key-names.js";
import { changedCommands, COMMANDS, keyOf, mayHaveKey, needsKey } from "../data/keys.js";
import { changeSettings, settings, storedSettings } from "../data/settings.js";
import { createSetting } from "../shell/fields.js";
import { nameCommand, text } from "../study/commands.js";
import { text as youText } from "./words.js";

/** @import { Command } from "../data/keys.js" */

/** @type {[title: Parameters<typeof text>[0], commands: Command[]][]} */
const GROUPS = [
  ["keys_cells", ["open", "open_or_restart", "flag", "neighbours", "typed_move"]],
  ["keys_levels", ["level_1", "level_2", "level_3", "level_4"]],
  ["keys_game", ["new_game", "pause", "undo", "hint", "why", "safe_move", "odds"]],
  ["keys_cursor", ["up", "down", "left", "right", "page_up", "page_down", "row_start", "row_end"]],
  ["keys_pencil", ["pencil_mark", "pencil_hold", "pencil_pen", "pencil_clear"]],
  ["keys_study", ["next", "again", "faster", "slower"]],
];

/** Pressed on the way to another key, no key of their own, or the browser's. */
const IGNORED =
  /^(Tab|Escape|Shift|Control|Alt|AltGraph|Meta|OS|Fn|CapsLock|NumLock|Dead|Process|Unidentified|F5|F11|F12)$/;

/** @param {Partial<Record<Command, string>>} changes */
const changeKeys = (changes) => changeSettings({ keys: { ...settings.keys, ...changes } });

/**
 * It is a text field, since a screen reader passes keys on only to those.
 * @param {Command} command
 */
function createKeyField(command) {
  const input = h("input", { id: `key-${command}`, class: "key", inputmode: "none", autocomplete: "off" });
  const answer = h("div", { class: "key-answer", role: "status" });
  /** @param {string} sentence */
  const say = (sentence) => fill(answer, h("p", {}, sentence));
  /** @type {(key: string, holder: Command) => void} */
  const explainClash = (key, holder) => {
    /** @type {(label: "take_key" | "swap_keys", holdersKey: string) => HTMLElement} */
    const offer = (label, holdersKey) => {
      const onclick = () => {
        changeKeys({ [command]: key, [holder]: holdersKey });
        input.focus();
        say(text(holdersKey ? "key_moved" : "key_taken", { command: nameCommand(holder), key: nameKey(holdersKey) }));
      };
      return h("button", { onclick }, text(label));
    };
    const ownKey = keyOf(command);
    say(text("key_clash", { key: nameKey(key), command: nameCommand(holder) }));
    if (!needsKey(holder)) answer.append(offer("take_key", ""));
    if (ownKey && mayHaveKey(holder, ownKey)) answer.append(offer("swap_keys", ownKey));
  };
  /** @param {string} key */
  const choose = (key) => {
    const holder = key && COMMANDS.find((other) => other !== command && keyOf(other) === key);
    if (!mayHaveKey(command, key)) return say(text("key_presses_buttons", { key: nameKey(key) }));
    if (!key && needsKey(command)) return say(text("key_needed", { command: nameCommand(command) }));
    if (holder) return explainClash(key, holder);
    fill(answer);
    changeKeys({ [command]: key });
  };
  input.addEventListener("keydown", (event) => {
    if (IGNORED.test(nameOf(event))) return;
    // Such a press is left to the browser.
    if (event.ctrlKey || event.altKey || event.metaKey) return say(text("key_alone"));
    event.preventDefault();
    if (!event.repeat) choose(["Delete", "Backspace"].includes(event.key) ? "" : nameOf(event));
  });
  const show = () => (input.value = nameKey(keyOf(command)));
  // Text can also be pasted or composed.
  input.addEventListener("input", show);
  const element = h("div", {}, createSetting(nameCommand(command), null, input), answer);
  return { element, input, show, answer };
}

/**
 * @param {import("../shell/router.js").Visit} visit
 * @returns {import("../shell/router.js").View}
 */
export function showKeys({ signal }) {
  const groups = GROUPS.map(([title, commands]) => ({ title, fields: commands.map(createKeyField) }));
  const fields = groups.flatMap((group) => group.fields);
  const clearAnswers = () => fields.forEach(({ answer }) => fill(answer));
  // Not on focus, since rows that move between a press and its release would take the click away.
  for (const { input } of fields) input.addEventListener("keydown", ({ key }) => key === "Tab" || clearAnswers(), true);
  const reset = h("button", { onclick: () => changeSettings({ keys: {} }) }, text("usual_keys"));
  const show = () => {
    fields.forEach((field) => field.show());
    // An offer to swap may no longer be true.
    clearAnswers();
    reset.ariaDisabled = `${changedCommands().length === 0}`;
  };
  storedSettings.addEventListener("change", show, { signal });
  show();
  const sections = groups.map(({ title, fields }) =>
    h("section", {}, h("h3", {}, text(title)), ...fields.map(({ element }) => element)),
  );
  return {
    title: youText("choose_keys"),
    parent: { href: "#you/settings", label: text("settings") },
    className: "key-choices",
    content: [h("div", { class: "keys-intro" }, h("p", {}, text("keys_how")), reset), ...sections],
  };
}
