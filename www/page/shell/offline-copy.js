// Speaks to the service worker, which keeps the offline copy.

import { words } from "./words.js";

/** The id of the release that this page belongs to. */
export const release = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=release]")).content;

/**
 * Has a worker fetch what its copy lacks, with the page's language.
 * @param {ServiceWorker} worker
 * @returns {Promise<{ release: string, isComplete: boolean }>} The worker's release, and whether it plays offline.
 */
export function completeCopy(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ language: words.language, release }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
