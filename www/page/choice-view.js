// The choice of board on a screen that has no room for it in the header. It borrows the header's own controls.

import { h } from "../common/dom.js";
import { openDialog } from "./dialog.js";
import { text } from "./words.js";

/** @param {HTMLElement} controls */
export function openChoice(controls) {
  const { parentNode: home, nextSibling: next } = controls;
  if (controls.closest("dialog")) return;
  const dialog = openDialog(text("choose_board"), controls, h("p", { class: "note" }, text("no_guess_help")));
  dialog.classList.add("sheet");
  const levels = controls.querySelector(".segments");
  const close = () => dialog.close();
  levels?.addEventListener("click", close);
  dialog.addEventListener("close", () => {
    levels?.removeEventListener("click", close);
    home?.insertBefore(controls, next);
  });
}
