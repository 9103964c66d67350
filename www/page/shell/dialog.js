// Asks one short question over a place. There is only ever one dialog.

import { h, icon } from "../../common/dom.js";
import cueStyles from "../../common/scroll-cue.css";
import { showScrollCue } from "../../common/scroll-cue.js";
import styles from "./dialog.css";
import { CROSS } from "./icons.js";
import { adoptStyles } from "./loading.js";
import { placeNotices } from "./notice.js";
import { text } from "./words.js";

adoptStyles(styles, cueStyles);

/**
 * Shows a modal dialog in place of any other. It leaves the document when it closes.
 * @param {string} title
 * @param {string} className
 * @param {import("../../common/dom.js").Child[]} content
 */
export function openDialog(title, className, ...content) {
  const leave = () => {
    placeNotices();
    dialog.remove();
  };
  const close = h("button", { class: "plain", "aria-label": text("close"), onclick: closeDialog }, icon(CROSS));
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: className, "aria-label": title, onclose: leave },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body" }, ...content),
  );
  // Only the backdrop counts as the dialog itself, since its children fill it. A second click is part of what opened it.
  dialog.addEventListener("mousedown", ({ target, detail }) => target === dialog && detail < 2 && dialog.close());
  showScrollCue(dialog, [...dialog.children]);
  closeDialog();
  document.body.append(dialog);
  dialog.showModal();
  placeNotices();
}

export function closeDialog() {
  document.querySelector(/** @type {"dialog"} */ ("dialog[open]"))?.close();
}
