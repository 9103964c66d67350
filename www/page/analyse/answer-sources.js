// The ways to the answer's view: a position in the address, one in a file, and a picture.

import { h } from "../../common/dom.js";
import { readPosition } from "../../common/position-text.js";
import { playSave } from "../data/to-table.js";
import { go } from "../shell/router.js";
import { readSource } from "../study/source.js";
import { readDoubts } from "./answer-sharing.js";
import { showAnswer } from "./answer-view.js";
import { createExportButton } from "./export-button.js";
import { createPlayButton } from "./file-buttons.js";
import { questionOf } from "./question.js";
import { startTrail } from "./undo.js";
import { text } from "./words.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Visit } from "../shell/router.js"
 */

/** @type {object | undefined} The history's entry of the last picture on show, with its corrections. */
let latestPicture;

/** Nothing until a picture has been read. */
export function createWayBackToPicture() {
  const state = latestPicture;
  return state && h("button", { onclick: () => go("#analyse/picture", state) }, text("latest_picture"));
}

/**
 * @param {FullBuild} build
 * @param {Visit} visit
 */
export function showLinkedPosition(build, { query, state, signal }) {
  const position = readPosition(build, query.get("position") ?? "", null, query.get("cut"));
  build.rust.check_position(position);
  // The view says what is wrong with a total, and answers all the same.
  const question = {
    ...questionOf({ ...position, mines: query.get("mines") }),
    unsure: readDoubts(query, position.cells),
  };
  return showAnswer(build, { trail: state?.trail ?? startTrail(question) }, signal);
}

/**
 * @param {import("./file-buttons.js").Source} source
 * @param {Visit} visit
 */
export function showFilePosition(source, { state, signal }) {
  const { mines, cells, cut, layout } = source.file.report();
  const trail = state?.trail ?? startTrail(questionOf({ cells: cells ?? [], mines, cut }));
  const play = layout && createPlayButton(text("play_on"), () => playSave(source.file.write("save"), { wait: true }));
  const more = h(
    "div",
    {},
    !layout && h("p", { class: "note" }, text("position_has_no_mines")),
    createExportButton(source, layout ? ["mbf", "mine"] : ["mine"]),
  );
  return showAnswer(source.build, { trail, play, more }, signal);
}

/**
 * @param {FullBuild} build
 * @param {Visit} visit Its state has the picture and the reading.
 */
export async function showPicture(build, visit) {
  const { bytes } = await readSource(build, visit);
  const image = await createImageBitmap(new Blob([/** @type {BlobPart} */ (bytes)]));
  const onChange = (/** @type {unknown} */ trail) => (latestPicture = { ...visit.state, entry: undefined, trail });
  onChange(visit.state.trail);
  return showAnswer(build, { trail: visit.state.trail, image, onChange }, visit.signal);
}
