// How to play.

import { h } from "../../common/dom.js";
import { CHOOSABLE_KINDS } from "../shell/kinds.js";
import { text, toLearn } from "./words.js";

/** @import { Key } from "./words.js" */

/**
 * @param {Key} title
 * @param {[input: string, effect: Key][]} controls
 */
function section(title, controls) {
  const rows = controls.map(([input, effect]) =>
    h("div", {}, h("dt", {}, h("kbd", {}, input)), h("dd", {}, text(effect))),
  );
  return h("section", { class: title.replace("_", "-") }, h("h3", {}, text(title)), h("dl", {}, ...rows));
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
      [text("input_click"), "does_open"],
      [text("input_right_click"), "does_flag"],
      [text("input_chord"), "does_mouse_chord"],
    ]),
    section("help_touch", [
      [text("input_tap"), "does_open"],
      [text("input_hold"), "does_hold"],
      [text("input_tap_number"), "does_chord"],
      [text("input_drag"), "does_pan"],
    ]),
    section("help_keys", [
      [text("input_arrows"), "does_move"],
      [text("input_enter"), "does_enter"],
      ["F", "does_flag"],
      ["S", "does_read"],
      ["H", "hint"],
      ["W", "does_why"],
      ["A", "does_safe_move"],
      ["O", "show_odds"],
      ["U", "undo"],
      ["P", "pause"],
      ["M", "does_pencil_mark"],
      ["D", "does_pencil_hold"],
      ["C", "does_pencil_pen"],
      ["X", "does_pencil_clear"],
      ["G", "does_type"],
      ["F2", "new_game"],
      [text("input_space"), "does_restart_after"],
      ["1–4", "does_level"],
    ]),
    kindsSection(),
  ];
  return { title: text("how_to_play"), parent: toLearn(), className: "help", content };
}
