// The chooser: a size and a kind of game. Nothing is dealt until Play, so looking through them costs no game.

import { isTurned, sizeAsSeen } from "../../board/turning.js";
import { typedNumber } from "../../common/board-attributes.js";
import { h } from "../../common/dom.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { game } from "../shell/game.js";
import { CHOOSABLE_KINDS, GUESSING_KINDS, kindOf, LOGIC_KINDS } from "../shell/kinds.js";
import { adoptStyles } from "../shell/loading.js";
import { nameOfSize, SIZE_NAMES } from "./board-choice.js";
import styles from "./chooser.css";
import { text } from "./words.js";

/** @typedef {(typeof SIZE_NAMES)[number] | import("../shell/kinds.js").Choosable} Option */

adoptStyles(styles);

/** @param {import("./board-choice.js").Size} size With its rows and columns as this screen shows them. */
const asPictured = (size) => ({ ...size, ...sizeAsSeen(size) });

/**
 * @param {"size" | "kind"} name
 * @param {readonly Option[]} options
 */
function createTiles(name, options) {
  const tiles = options.map((value) =>
    h(
      "label",
      { "data-option": value },
      h("input", { type: "radio", name, value, "aria-describedby": `means-${value}` }),
      text(value),
    ),
  );
  return h("div", { class: "tiles" }, ...tiles);
}

/**
 * The sentences of a group. They lie on each other, so that showing another moves nothing.
 * @param {readonly Option[]} options
 * @param {boolean} isNamed For sentences that show away from their tiles.
 */
function createMeanings(options, isNamed) {
  const meanings = options.map((option) =>
    h(
      "div",
      { "data-means": option },
      isNamed && h("b", {}, text(option)),
      h("p", { id: `means-${option}` }, text(`${option}_means`, LEVELS[option] && asPictured(LEVELS[option]))),
    ),
  );
  return h("div", { class: "meanings" }, ...meanings);
}

/**
 * @param {import("./words.js").Key} title
 * @param {readonly Option[]} kinds
 */
function createFamily(title, kinds) {
  return h("fieldset", { class: "family" }, h("legend", {}, text(title)), createTiles("kind", kinds));
}

/**
 * @param {import("./board-choice.js").BoardChoice} choice
 * @param {boolean} isCustom Whether the player came to type a size.
 */
export function openChooser(choice, isCustom) {
  if (document.querySelector(".chooser[open]")) return;
  const fields = createSizeFields(asPictured(choice.size));
  const form = h(
    "form",
    {},
    h(
      "fieldset",
      {},
      h("legend", {}, text("size")),
      createTiles("size", SIZE_NAMES),
      createMeanings(SIZE_NAMES, false),
      fields.element,
    ),
    h(
      "fieldset",
      { class: "kinds" },
      h("legend", {}, text("board_kind")),
      createFamily("logic_kinds", LOGIC_KINDS),
      createFamily("guessing_kinds", GUESSING_KINDS),
      createMeanings(CHOOSABLE_KINDS, true),
    ),
    h("button", { class: "primary" }, text("play")),
  );
  const { size, kind } = form;
  size.value = isCustom ? "custom" : nameOfSize(choice.size);
  kind.value = kindOf(choice.options);

  const show = () => {
    fields.element.hidden = size.value !== "custom";
    for (const meaning of form.querySelectorAll("[data-means]"))
      meaning.classList.toggle("shown", [size.value, kind.value].includes(meaning.getAttribute("data-means")));
  };
  form.addEventListener("change", show);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const play = () => {
      closeDialog();
      game.focus({ preventScroll: true });
    };
    // The game itself says why, if it cannot load.
    if (size.value === "custom")
      return choice.choose(fields.read(), kind.value).then(play, (error) => fields.refuse(error) || play());
    choice.choose({ level: size.value }, kind.value).catch(() => {});
    play();
  });
  show();
  openDialog(text("choose_board"), "chooser sheet", form);
  if (isCustom) fields.focus();
  else form.querySelector(/** @type {"input"} */ (":checked"))?.focus();
}

const FIELDS = /** @type {const} */ (["rows", "cols", "mines"]);

/** @param {import("./board-choice.js").Size} size Rust judges what is typed, and these point at what it refused. */
function createSizeFields(size) {
  const problem = h("p", { id: "custom-problem", class: "problem", role: "alert" });
  const inputs = FIELDS.map((name) =>
    h("input", { name, value: size[name], inputmode: "numeric", autocomplete: "off", "aria-describedby": problem.id }),
  );
  const labels = FIELDS.map((name, index) => h("label", {}, text(name), inputs[index]));
  return {
    element: h("div", {}, h("div", { class: "fields" }, ...labels), problem),
    focus: () => inputs[0].focus(),
    read() {
      const [rows, cols, mines] = inputs.map(({ value }) => /** @type {number} */ (typedNumber(value)));
      const turned = { rows: cols, cols: rows, mines };
      // The fields are the picture's rows and columns.
      return isTurned(turned) ? turned : { rows, cols, mines };
    },
    /**
     * @param {import("../../engine/types.js").GameError} error
     * @returns {boolean} Whether one of these fields was at fault.
     */
    refuse({ details }) {
      const field = FIELDS.find((name) => name === details?.name);
      problem.textContent = field ? text("bad_number", { ...details, name: text(field) }) : "";
      for (const input of inputs) input.setAttribute("aria-invalid", `${input.name === field}`);
      inputs.find((input) => input.name === field)?.focus();
      return Boolean(field);
    },
  };
}
