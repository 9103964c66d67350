// Shows that a box has more below, which the scroll bars of phones do not. scroll-cue.css draws it.

/**
 * @param {HTMLElement} box One that scrolls.
 * @param {Element[]} contents Those whose size decides how much there is.
 * @param {AbortSignal} [signal]
 */
export function showScrollCue(box, contents, signal) {
  const follow = () => box.classList.toggle("has-more", box.scrollHeight - box.scrollTop - box.clientHeight > 1);
  const observer = new ResizeObserver(follow);
  for (const element of [box, ...contents]) observer.observe(element);
  box.addEventListener("scroll", follow, { signal });
  signal?.addEventListener("abort", () => observer.disconnect());
}
