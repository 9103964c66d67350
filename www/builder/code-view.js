// Shows the snippet, and copies it.

import { h } from "../common/dom.js";
import { SNIPPETS } from "../common/snippets.js";
import { text } from "./words.js";

/**
 * @typedef {object} Objection Why the snippet cannot be copied.
 * @property {string} message
 * @property {{ label: string, run: () => void }} [action]
 * @property {boolean} [isPending] Whether the options are still being tried.
 */

const WAYS = /** @type {(keyof typeof SNIPPETS)[]} */ (Object.keys(SNIPPETS));

/**
 * @param {() => Omit<import("../common/snippets.js").Choice, "title">} choice
 * @param {string | null} firstWay
 * @param {() => void} onWayChange
 */
export function createCodeView(choice, firstWay, onWayChange) {
  let chosen = WAYS.find((way) => way === firstWay) ?? WAYS[0];
  /** @type {Objection | undefined} */
  let objection;
  const code = h("code");
  const snippet = h("pre", {}, code);
  const help = h("p");
  const outcome = h("p", { role: "status" });
  const actionButton = h("button", { class: "remedy", onclick: takeAction });

  function takeAction() {
    // The button is about to go, and would take the focus with it.
    tabs[WAYS.indexOf(chosen)].focus();
    objection?.action?.run();
  }

  /** @param {typeof chosen} way */
  function choose(way) {
    chosen = way;
    show(objection);
    onWayChange();
  }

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
  const tabs = WAYS.map((way) => h("button", { onclick: () => choose(way) }, text(`way_${way}`)));

  /** @param {Objection} [latest] None if the options work. */
  function show(latest) {
    objection = latest;
    tabs.forEach((tab, index) => (tab.ariaPressed = `${WAYS[index] === chosen}`));
    code.textContent = SNIPPETS[chosen]({ ...choice(), title: text("title") });
    // Otherwise it could be copied by hand.
    snippet.hidden = Boolean(objection && !objection.isPending);
    help.textContent = text(`way_${chosen}_help`, { origin: location.origin });
    copyButton.disabled = Boolean(objection);
    outcome.textContent = objection?.message ?? "";
    actionButton.hidden = !objection?.action;
    actionButton.textContent = objection?.action?.label ?? "";
  }

  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const element = h(
    "div",
    {},
    h("div", { class: "bar" }, h("div", { class: "segments" }, ...tabs), copyButton),
    snippet,
    outcome,
    actionButton,
    help,
    isLocal && h("p", {}, text("local_address")),
    h("p", {}, text("more_ways")),
  );
  return { element, show, way: () => chosen };
}
