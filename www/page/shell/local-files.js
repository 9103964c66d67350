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

/** @param {File} file One byte over the limit is enough to be refused, however large it is. */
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

/** @param {(file: File) => unknown} open Pasted text comes as a file with no name. */
export function followFiles(open) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
  document.addEventListener("paste", (event) => {
    const [target] = event.composedPath();
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    const pasted = event.clipboardData?.getData("text");
    const file = event.clipboardData?.files[0] ?? (pasted && new File([pasted], ""));
    if (file) open(file);
  });
}
