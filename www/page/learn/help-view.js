// How to play.

import { h } from "../../common/dom.js";
import { nameKey } from "../data/key-names.js";
import { keyOf } from "../data/keys.js";
import { settings } from "../data/settings.js";
import { CHOOSABLE_KINDS } from "../shell/kinds.js";
import { nameCommand } from "../study/commands.js";
import { text, toLearn } from "./words.js";

/**
 * @import { Command } from "../data/keys.js"
 * @import { Key } from "./words.js"
 */

/** @type {Command[]} Those that have a line to themselves. */
const LISTED = [
  "open",
  "open_or_restart",
  "flag",
  "neighbours",
  "typed_move",
  "new_game",
  "pause",
  "undo",
  "hint",
  "why",
  "safe_move",
  "odds",
  "pencil_mark",
  "pencil_hold",
  "pencil_pen",
  "pencil_clear",
];

/** @param {Command[]} commands */
const nameKeys = (...commands) => commands.map((command) => nameKey(keyOf(command))).join(" ");

/** @returns {[input: string, effect: string][]} */
const listKeys = () => [
  [nameKeys("left", "up", "down", "right"), text("does_move")],
  ...LISTED.filter(keyOf).map((command) => /** @type {[string, string]} */ ([nameKeys(command), nameCommand(command)])),
  [nameKeys("level_1", "level_2", "level_3", "level_4"), text("does_level")],
];

/**
 * @param {Key} title
 * @param {[input: string, effect: string][]} controls
 * @param {HTMLElement} [footer]
 */
function section(title, controls, footer) {
  const rows = controls.map(([input, effect]) => h("div", {}, h("dt", {}, h("kbd", {}, input)), h("dd", {}, effect)));
  return h("section", { class: title.replace("_", "-") }, h("h3", {}, text(title)), h("dl", {}, ...rows), footer);
}

function kindsSection() {
  const rows = CHOOSABLE_KINDS.map((kind) => h("div", {}, h("dt", {}, text(kind)), h("dd", {}, text(`${kind}_means`))));
  return h(
    "section",
    { class: "help-kinds" },
    h("h3", {}, text("help_kinds")),
    h("dl", {}, ...rows),
    h("p", {}, text("help_grades")),
    h("p", {}, text("help_guesses")),
  );
}

/** @returns {import("../shell/router.js").View} */
export function showHelp() {
  const open = text("does_open");
  const flag = nameCommand("flag");
  const content = [
    h(
      "section",
      {},
      h("p", {}, text("help_rules")),
      h("p", {}, text("help_stuck")),
      h("p", {}, text("help_pencil")),
      h("p", {}, text("help_replays")),
    ),
    section("help_mouse", [
      [text("input_click"), settings.swap_buttons ? flag : open],
      [text("input_right_click"), settings.swap_buttons ? open : flag],
      [text(settings.swap_buttons ? "input_right_chord" : "input_chord"), text("does_mouse_chord")],
    ]),
    section("help_touch", [
      [text("input_tap"), open],
      [text("input_hold"), text("does_hold")],
      [text("input_tap_number"), text("does_chord")],
      [text("input_drag"), text("does_pan")],
    ]),
    section("help_keys", listKeys(), h("p", {}, h("a", { href: "#you/settings/keys" }, text("change_keys")))),
    kindsSection(),
  ];
  return { title: text("how_to_play"), parent: toLearn(), className: "help", content };
}
