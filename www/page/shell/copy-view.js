// Shows text for the player to pass on.

import { sharing } from "words:sharing";
import { h } from "../../common/dom.js";
import { openDialog } from "./dialog.js";
import { words } from "./words.js";

const text = words.adding(sharing);

/** @typedef {{ content: string, shared: ShareData }} Message `shared` is the content as the system's share sheet takes it. */

/**
 * @param {Message & { title: string, help: string, question?: HTMLElement }} view
 *   With a `question`, it is a message for a friend, and the share sheet comes first.
 * @returns {(message: Message) => void} Changes the message, as the question is answered.
 */
export function openCopyView({ title, help, question, ...message }) {
  const field = h("textarea", { readonly: true, rows: 5, "aria-label": title }, message.content);
  field.addEventListener("focus", () => field.select());
  const outcome = h("p", { class: "note", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(message.content);
      outcome.textContent = text("copied");
    } catch {
      // The clipboard may be refused, and is missing on plain http.
      field.focus();
      outcome.textContent = text("copy_refused");
    }
  };
  const share = () =>
    navigator.share(message.shared).catch((error) => {
      if (error.name !== "AbortError") outcome.textContent = text("share_refused");
    });
  const buttons = [h("button", { onclick: copy }, text("copy"))];
  if ("share" in navigator) buttons.push(h("button", { onclick: share }, text("share")));
  if (question) buttons.reverse();
  Object.assign(buttons[0], { className: "primary", autofocus: true });
  const row = h("div", { class: "row" }, ...buttons);
  openDialog(
    title,
    question ? "copy for-friend" : "copy",
    h("p", { class: "note" }, help),
    question,
    field,
    row,
    outcome,
  );
  // Its lines wrap on a phone, which shows no scroll bar.
  field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  return (changed) => {
    message = changed;
    field.textContent = changed.content;
    outcome.textContent = "";
  };
}
