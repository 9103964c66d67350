// Takes what is dropped or pasted anywhere on the page.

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
