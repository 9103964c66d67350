// The speed player's figures on the result card. They show at every ending, once the settings ask for them.

import { fill, h } from "../../common/dom.js";
import { settings, storedSettings } from "../data/settings.js";
import { text, withLanguage } from "../shell/words.js";
import { createFigureList, figuresOfSave } from "../study/figures.js";

/**
 * @param {Uint8Array} save
 * @param {HTMLElement[]} stalls The figures behind the grade.
 * @param {AbortSignal} signal
 */
export function createFiguresPanel(save, stalls, signal) {
  const panel = h("div", { class: "card-figures" });
  /** @type {Awaited<ReturnType<typeof figuresOfSave>> | undefined} */
  let figures;
  const show = async () => {
    panel.hidden = !settings.figures;
    if (panel.hidden) return;
    try {
      const list = createFigureList((figures ??= await figuresOfSave(save)));
      list.append(...stalls);
      fill(panel, list);
    } catch {
      fill(panel, h("p", { class: "note", role: "alert" }, text("view_failed")));
    }
  };
  storedSettings.addEventListener("change", show, { signal });
  withLanguage(show, signal);
  return panel;
}
