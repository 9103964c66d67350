// Shows text for the player to pass on.

import { sharing } from "words:sharing";
import { h } from "../../common/dom.js";
import { openDialog } from "./dialog.js";
import { words } from "./words.js";

const text = words.adding(sharing);

/**
 * @param {{ title: string, help: string, content: string, shared: ShareData }} view
 *   `shared` is the content as the system's share sheet takes it.
 */
export function openCopyView({ title, help, content, shared }) {
  const field = h("textarea", { readonly: true, rows: 5, "aria-label": title }, content);
  field.addEventListener("focus", () => field.select());
  const outcome = h("p", { class: "note", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(content);
      outcome.textContent = text("copied");
    } catch {
      // The clipboard may be refused, and is missing on plain http.
      field.focus();
      outcome.textContent = text("copy_refused");
    }
  };
  const share = () =>
    navigator.share(shared).catch((error) => {
      if (error.name !== "AbortError") outcome.textContent = text("share_refused");
    });
  const buttons = h(
    "div",
    { class: "row" },
    h("button", { class: "primary", autofocus: true, onclick: copy }, text("copy")),
    "share" in navigator && h("button", { onclick: share }, text("share")),
  );
  openDialog(title, "copy", h("p", { class: "note" }, help), field, buttons, outcome);
  // Its lines wrap on a phone, which shows no scroll bar.
  field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
}
