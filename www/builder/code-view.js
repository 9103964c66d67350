// Shows the snippet, and copies it.

import { h } from "../common/dom.js";
import { SNIPPETS } from "../common/snippets.js";
import { text } from "./words.js";

/** @param {() => Omit<import("../common/snippets.js").Choice, "title">} choice */
export function createCodeView(choice) {
  const ways = /** @type {(keyof typeof SNIPPETS)[]} */ (Object.keys(SNIPPETS));
  let [chosen] = ways;
  const code = h("code");
  const help = h("p");
  const outcome = h("p", { role: "status" });

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(`${code.textContent}`);
      outcome.textContent = text("copied");
    } catch {
      // The clipboard may be refused, and is missing on plain http.
      getSelection()?.selectAllChildren(code);
      outcome.textContent = text("copy_refused");
    }
  };
  const copyButton = h("button", { class: "primary", onclick: copy }, text("copy"));
  const tabs = ways.map((way) => h("button", { onclick: () => ((chosen = way), update()) }, text(`way_${way}`)));

  /** @param {boolean} isValid Whether the game accepts the options. By default, as before. */
  function update(isValid = !copyButton.disabled) {
    tabs.forEach((tab, index) => (tab.ariaPressed = `${ways[index] === chosen}`));
    code.textContent = SNIPPETS[chosen]({ ...choice(), title: text("title") });
    help.textContent = text(`way_${chosen}_help`, { origin: location.origin });
    copyButton.disabled = !isValid;
    outcome.textContent = isValid ? "" : text("options_refused");
  }

  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const element = h(
    "div",
    {},
    h("div", { class: "bar" }, h("div", { class: "segments" }, ...tabs), copyButton),
    h("pre", {}, code),
    outcome,
    help,
    isLocal && h("p", {}, text("local_address")),
    h("p", {}, text("more_ways")),
  );
  return { element, update };
}
