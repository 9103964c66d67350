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

/**
 * As on a slow disk, but no transaction ends until `window.isDiskFree` is set. `window.isWriting` tells of a write.
 * @param [name] Of the one database that is slow. By default all are.
 */
export function stallTransactions(name) {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    const store = begun.objectStore(begun.objectStoreNames[0]);
    const keepBusy = () => window.isDiskFree || (store.count().onsuccess = keepBusy);
    if (!name || this.name === name) keepBusy();
    window.isWriting ||= begun.mode === "readwrite";
    return begun;
  };
}

/** No message from another tab arrives. */
export function deafen() {
  Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
}
