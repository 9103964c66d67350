// Makes the browser's Back close the view on top. Each open view has an entry in the history for that.

const depth = () => Number(history.state?.views ?? 0);
const openViews = () => /** @type {NodeListOf<HTMLDialogElement>} */ (document.querySelectorAll("dialog[open]"));

let lastDepth = depth();

/** A view that closes leaves its entry for the next, since going back by script would race with that one's opening. */
export function noteOpenedView() {
  if (depth() < openViews().length) history.pushState({ views: (lastDepth = depth() + 1) }, "");
}

export function closeViewsOnBack() {
  addEventListener("popstate", () => {
    // A link to a board starts a new entry, which is no step back.
    const wentBack = depth() < lastDepth && !location.hash;
    lastDepth = depth();
    if (!wentBack) return;
    const top = [...openViews()].at(-1);
    if (top) top.close();
    else history.back();
  });
}
