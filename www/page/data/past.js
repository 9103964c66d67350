// Tells of games that join the past or leave it, which an import does.

const CHANNEL = "minesweeper.past";

/** Fires `change` in the tab that made it. */
export const past = new EventTarget();

export function announcePast() {
  past.dispatchEvent(new Event("change"));
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(performance.timeOrigin);
  channel.close();
}

/**
 * @param {() => void} onChange Called when another tab has changed the past.
 * @param {AbortSignal} signal
 */
export function followPastElsewhere(onChange, signal) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data !== performance.timeOrigin && onChange();
  signal.addEventListener("abort", () => channel.close());
}
