// The frame of every view that opens over the game.

import { h, icon } from "../common/dom.js";
import { CROSS } from "./icons.js";
import { raiseNotices } from "./notice.js";
import { noteOpenedView } from "./view-history.js";
import { text } from "./words.js";

/**
 * Shows a modal dialog, which leaves the document when it closes.
 * @param {string} title
 * @param {import("../common/dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const leave = () => {
    raiseNotices();
    dialog.remove();
  };
  const close = h(
    "button",
    { class: "plain", "aria-label": text("close"), onclick: () => dialog.close() },
    icon(CROSS),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: leave },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body" }, ...content),
  );
  // Only the backdrop counts as the dialog itself, since its children fill it. A second click is part of what opened it.
  dialog.addEventListener("mousedown", ({ target, detail }) => target === dialog && detail < 2 && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  noteOpenedView();
  raiseNotices();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

/**
 * Writes an open dialog's frame again, after a change of language.
 * @param {HTMLDialogElement} dialog
 * @param {string} title
 */
export function retitle(dialog, title) {
  dialog.setAttribute("aria-label", title);
  dialog.querySelector("h2")?.replaceChildren(title);
  dialog.querySelector(".dialog-head button")?.setAttribute("aria-label", text("close"));
}
