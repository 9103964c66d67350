// Lets the player say where a picture's board is, and how many rows and columns it has.

import { MAX_SIDE } from "../../common/board-attributes.js";
import { h, setText } from "../../common/dom.js";
import { showWait } from "../shell/loading.js";
import { redraw, remember } from "../shell/router.js";
import { readSource } from "../study/source.js";
import { contextOf } from "./answer-drawing.js";
import { bindBoxDrag } from "./box-drag.js";
import { describePictureFailure, readPicture } from "./picture-file.js";
import { presentOf, startTrail, withStep } from "./undo.js";
import { text, toAnalyse } from "./words.js";

/** @import { Box, Question } from "./question.js" */

const MEASURES = /** @type {const} */ (["x", "y", "width", "height"]);
/** In pixels: the picture is shown no sharper. */
const LARGEST_SIDE = 2400;

/** @param {ImageBitmap} image */
function drawPicture(image) {
  const scale = Math.min(1, LARGEST_SIDE / Math.max(image.width, image.height));
  const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
  const canvas = h("canvas", { ...size, role: "img", "aria-label": text("picture") });
  contextOf(canvas).drawImage(image, 0, 0, size.width, size.height);
  return canvas;
}

class BoxView {
  #size;
  #measures;
  #sides = [0, 1].map(() => h("input", { type: "number", min: 1, max: MAX_SIDE, placeholder: text("unknown") }));
  #outline = h("div", { class: "outline" }, h("i"), h("i"), h("i"), h("i"));
  #problem = h("p", { class: "problem", role: "alert" });

  /**
   * @param {ImageBitmap} image
   * @param {Box} box
   * @param {(area: import("./picture-file.js").Area) => Promise<string>} read Gives what is wrong, if anything.
   */
  constructor(image, box, read) {
    const { width, height } = image;
    this.#size = { width, height };
    this.#measures = MEASURES.map((_, index) =>
      h("input", { type: "number", required: true, min: index < 2 ? 0 : 1, max: index % 2 ? height : width }),
    );
    const sheet = h("div", { class: "whole-picture" }, drawPicture(image), this.#outline);
    sheet.style.setProperty("--shape", `${width / height}`);
    bindBoxDrag(sheet, this.#size, { get: () => this.#box, set: (dragged) => this.#setBox(dragged) });
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      setText(this.#problem, "");
      setText(this.#problem, await read(this.#area));
    };
    const [rows, cols] = this.#sides;
    const form = h(
      "form",
      { class: "side", onsubmit, oninput: () => this.#render() },
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary" }, text("read_box")),
        h("button", { type: "button", onclick: () => history.back() }, text("cancel_box")),
      ),
      this.#problem,
      h("div", { class: "position-fields" }, h("label", {}, text("rows"), rows), h("label", {}, text("cols"), cols)),
      h("p", { class: "note" }, text("box_sides_help")),
      h(
        "fieldset",
        { class: "position-fields" },
        h("legend", {}, text("box_in_pixels")),
        ...MEASURES.map((name, index) => h("label", {}, text(`box_${name}`), this.#measures[index])),
      ),
    );
    this.content = [h("p", { class: "verdict" }, text("box_help")), sheet, form];
    this.#setBox(box);
  }

  /** As far as it lies in the picture. */
  get #box() {
    const [x, y, width, height] = this.#measures.map(({ valueAsNumber }) => Math.max(valueAsNumber || 0, 0));
    return /** @type {Box} */ ([x, y, Math.min(width, this.#size.width - x), Math.min(height, this.#size.height - y)]);
  }

  get #area() {
    const [rows, cols] = this.#sides.map(({ valueAsNumber }) => valueAsNumber || undefined);
    return { box: this.#box, rows, cols };
  }

  /** @param {Box} box */
  #setBox(box) {
    this.#measures.forEach((field, index) => {
      field.valueAsNumber = Math.min(Math.max(Math.round(box[index]), Number(field.min)), Number(field.max));
    });
    this.#render();
  }

  #render() {
    const { box, rows, cols } = this.#area;
    const { width, height } = this.#size;
    const { style } = this.#outline;
    ["left", "top", "width", "height"].forEach((name, index) =>
      style.setProperty(name, `${(100 * box[index]) / (index % 2 ? height : width)}%`),
    );
    style.setProperty("--rows", `${rows ?? 1}`);
    style.setProperty("--cols", `${cols ?? 1}`);
    // The reader takes both or neither.
    for (const side of this.#sides) side.required = Boolean(rows ?? cols);
  }
}

/**
 * @param {import("../../engine/full.js").FullBuild} build
 * @param {import("../shell/router.js").Visit} visit Its state has the picture, and its reading if there is one.
 * @returns {Promise<import("../shell/router.js").View>}
 */
export async function showBox(build, visit) {
  const { bytes } = await readSource(build, visit);
  const file = new Blob([/** @type {BlobPart} */ (bytes)]);
  const image = await createImageBitmap(file);
  /** @type {import("./undo.js").Trail<Question> | undefined} */
  const trail = visit.state.trail;
  const read = async (/** @type {import("./picture-file.js").Area} */ area) => {
    try {
      const question = await showWait(readPicture(file, area, visit.signal));
      if (!question || visit.signal.aborted) return text("no_board_in_box");
      remember({ trail: trail ? withStep(trail, question) : startTrail(question) }, "#analyse/picture");
      redraw();
      return "";
    } catch (error) {
      return describePictureFailure(error);
    }
  };
  const box = (trail && presentOf(trail).sighting?.box) ?? [0, 0, image.width, image.height];
  const { content } = new BoxView(image, box, read);
  image.close();
  return { title: text("mark_board"), parent: toAnalyse(), className: "study answer boxing", content };
}
