// Buttons that step back and forth, around the name of what is shown.

import { h, icon } from "../../common/dom.js";

/**
 * @param {[back: string, forth: string]} labels
 * @param {HTMLElement} middle
 * @param {(by: number) => void} onStep
 */
export function createPager(labels, middle, onStep) {
  const buttons = ["M14.5 6l-6 6 6 6", "M9.5 6l6 6-6 6"].map((path, at) => {
    const onclick = () => button.getAttribute("aria-disabled") !== "true" && onStep(at === 0 ? -1 : 1);
    /** @type {HTMLButtonElement} */
    const button = h("button", { class: "plain", "aria-label": labels[at], onclick }, icon(path));
    return button;
  });
  return {
    element: h("div", { class: "pager" }, buttons[0], middle, buttons[1]),
    /**
     * Not `disabled`, which would drop the focus at the last step.
     * @param {[back: boolean, forth: boolean]} ways
     */
    allow: (...ways) => buttons.forEach((button, at) => button.setAttribute("aria-disabled", `${!ways[at]}`)),
  };
}
