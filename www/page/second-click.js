// A double click on a view's button ends on whatever lay beneath, such as Hint, once the first half has closed the view.

import { isDouble } from "../common/double-press.js";

/** @typedef {{ event: PointerEvent, view: HTMLDialogElement | null }} Press */

/** Drops such a click. The board, which acts on presses, guards itself. */
export function dropSecondClicks() {
  /** @type {Press[]} The last two, the latest first. */
  let presses = [];
  const note = (/** @type {PointerEvent} */ event) => {
    presses = [{ event, view: /** @type {Element} */ (event.target).closest("dialog") }, presses[0]];
  };
  const judge = (/** @type {MouseEvent} */ click) => {
    const [second, first] = presses;
    // A click by key has no `detail`.
    if (!click.detail || !first?.view || first.view.open) return;
    // The system counts a mouse's clicks. Taps are timed here, since a second one may land well off the first.
    const isSecond = first.event.pointerType === "mouse" ? click.detail > 1 : isDouble(first.event, second.event);
    if (!isSecond) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("pointerdown", note, { capture: true });
  addEventListener("click", judge, { capture: true });
}
