// Takes a file that the player picks, drops or pastes, or hands them one.

import { h } from "../../common/dom.js";

/** The largest file that is read, unless it is one of our exports. */
export const MOST_BYTES = 32 * 2 ** 20;

/**
 * A button, and the hidden input that it opens.
 * @param {string} label
 * @param {Record<string, string>} attributes The button's.
 * @param {(file: File) => unknown} onPick
 * @param {string} [accept]
 */
export function createFilePicker(label, attributes, onPick, accept) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen twice.
    input.value = "";
    if (file) onPick(file);
  });
  return [h("button", { ...attributes, onclick: () => input.click() }, label), input];
}

/** @param {Blob} file One byte over the limit is enough to be refused, however large it is. */
export async function readToLimit(file) {
  return new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
}

/** Time for the browser to start the download. */
const URL_LIFE_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/** @param {BlobPart} text It goes the way of a file, and has no name. */
export const fileOfText = (text) => new File([text], "");

/** @param {Event} event */
const isInField = (event) => /** @type {Element} */ (event.composedPath()[0]).matches?.("input, textarea");

/** @param {(file: File) => unknown} open Called with whatever is dropped or pasted, but for text in a field. */
export function followFiles(open) {
  // A link or a selection that is dragged within the page is not being brought to it.
  let isOwnDrag = false;
  addEventListener("dragstart", () => (isOwnDrag = true));
  addEventListener("dragend", () => (isOwnDrag = false));
  addEventListener("dragover", (event) => isOwnDrag || event.preventDefault());
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const text = data?.getData("text");
    const file = data?.files[0] ?? (text && fileOfText(text));
    if (!file || (text && isInField(event))) return;
    event.preventDefault();
    open(file);
  };
  addEventListener("drop", (event) => isOwnDrag || take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
