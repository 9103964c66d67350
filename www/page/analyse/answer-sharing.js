// Passes an answer on: as a picture with the proof on it, or as a link that opens on the same answer.

import { sharing } from "words:sharing";
import { h, setText } from "../../common/dom.js";
import { writePosition } from "../../common/position-text.js";
import { openDialog } from "../shell/dialog.js";
import { download } from "../shell/local-files.js";
import { words } from "../shell/words.js";
import { drawAnswer } from "./answer-picture.js";
import { describeVerdict } from "./answer-words.js";
import { doubtsOf } from "./question.js";
import { text } from "./words.js";

const sharingText = words.adding(sharing);

const FILE_NAME = "minesweeper-proof.png";

/**
 * @param {import("../../common/position-text.js").Position} position
 * @param {import("../../engine/types.js").Coordinates[]} [doubts]
 */
export function answerFragment(position, doubts = []) {
  const query = new URLSearchParams(writePosition(position));
  if (doubts.length > 0) query.set("unsure", doubts.map((cell) => cell.join("-")).join(" "));
  return `#analyse/position?${query}`.replaceAll("%2F", "/");
}

/**
 * The doubtful cells that `answerFragment` wrote. What is no cell of the position is left out.
 * @param {URLSearchParams} query
 * @param {string[]} cells
 * @returns {import("../../engine/types.js").Coordinates[]}
 */
export function readDoubts(query, cells) {
  const named = [...new Set(query.get("unsure")?.match(/\d+-\d+/g))].map((cell) => cell.split("-").map(Number));
  return named.filter(([row, col]) => cells[row]?.[col]).map(([row, col]) => [row, col]);
}

/**
 * @param {import("./answer-words.js").Answered} answered
 * @param {import("./answer-picture.js").Look} look
 */
export async function shareAnswer(answered, look) {
  const canvas = drawAnswer(answered, look);
  canvas.role = "img";
  canvas.ariaLabel = describeVerdict(answered);
  const address = location.hash;
  // Made beforehand, since Safari allows copying and sharing only during the press itself.
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  // The player may have gone elsewhere meanwhile.
  if (location.hash !== address) return;
  const files = [new File([blob], FILE_NAME, { type: "image/png" })];
  const url = location.origin + location.pathname + answerFragment(answered.basis.whole, doubtsOf(answered.question));
  const field = h("input", { readonly: true, value: url, "aria-label": text("share_link") });
  field.addEventListener("focus", () => field.select());
  const outcome = h("p", { class: "note", role: "status" });

  const copyPicture = async () => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
      setText(outcome, sharingText("copied"));
    } catch {
      setText(outcome, text("picture_refused"));
    }
  };
  const copyLink = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setText(outcome, sharingText("copied"));
    } catch {
      field.focus();
      setText(outcome, sharingText("copy_refused"));
    }
  };
  const share = () =>
    navigator.share({ files, text: url }).catch((error) => {
      if (error.name !== "AbortError") setText(outcome, text("picture_refused"));
    });
  const ways = h(
    "div",
    { class: "answer-ways" },
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary", autofocus: true, onclick: copyPicture }, text("copy_picture")),
      navigator.canShare?.({ files }) && h("button", { onclick: share }, sharingText("share")),
      h("button", { onclick: () => download(FILE_NAME, blob) }, text("download_picture")),
    ),
    h("p", { class: "note" }, text("answer_link_help")),
    h("div", { class: "link-row" }, field, h("button", { onclick: copyLink }, text("copy_link"))),
    outcome,
  );
  openDialog(text("share_answer"), "answer-sharing", canvas, ways);
}
