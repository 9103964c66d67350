// Takes the files that the player picks, drops or pastes, or hands them one.

import { h } from "../../common/dom.js";

/** @typedef {File | FileSystemEntry} Brought A file, or a folder that was dropped. */

/** The largest file that is read, unless it is one of our exports. */
export const MOST_BYTES = 32 * 2 ** 20;

/**
 * A button, and the hidden input that it opens.
 * @param {string} label
 * @param {Record<string, string>} attributes The button's.
 * @param {(files: File[]) => unknown} onPick
 * @param {Record<string, string | boolean>} takes The input's attributes.
 */
export function createFilePicker(label, attributes, onPick, takes) {
  const input = h("input", { type: "file", hidden: true, ...takes });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file could not be chosen twice.
    input.value = "";
    if (files.length > 0) onPick(files);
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

/** @param {DataTransferItem} item It can be read only during its event. */
function broughtBy(item) {
  const entry = item.webkitGetAsEntry();
  return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
}

/** @param {(brought: Brought[]) => unknown} open Called with whatever is dropped or pasted, but for text in a field. */
export function followFiles(open) {
  // A link or a selection that is dragged within the page is not being brought to it.
  let isOwnDrag = false;
  addEventListener("dragstart", () => (isOwnDrag = true));
  addEventListener("dragend", () => (isOwnDrag = false));
  addEventListener("dragover", (event) => isOwnDrag || event.preventDefault());
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const text = data?.getData("text");
    const brought = [...(data?.items ?? [])].flatMap(broughtBy);
    if (text ? isInField(event) : brought.length === 0) return;
    event.preventDefault();
    open(brought.length > 0 ? brought : [fileOfText(`${text}`)]);
  };
  addEventListener("drop", (event) => isOwnDrag || take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
