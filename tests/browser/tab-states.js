// What a browser does to a tab, for a test to run in the page. Each function may be sent as text, so it stands alone.

export function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/** How much IndexedDB gets done for a page that is leaving is a race. With this it is always nothing. */
export function leave() {
  indexedDB.open = () => ({});
  IDBDatabase.prototype.transaction = () => {
    throw new DOMException("", "InvalidStateError");
  };
}
