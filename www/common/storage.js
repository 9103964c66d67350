// What the element and the page both do with localStorage. docs/storage.md is the reference.

/** Every localStorage key and database of our own pages starts with this. */
export const PREFIX = "minesweeper.";
export const SET_ASIDE = ".set-aside.";

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let binary = "";
  // In pieces, since a call takes only so many arguments. Spreading them is several times slower.
  for (let at = 0; at < bytes.length; at += 8192)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  return btoa(binary);
}

/**
 * @param {string} text
 * @returns {Uint8Array}
 */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

/**
 * The name under which something unreadable is kept.
 * @param {string} key
 * @param {string | number} [mark] Tells it from others of that key.
 */
export const setAsideKey = (key, mark = Date.now()) => key + SET_ASIDE + mark;

/**
 * Moves text that this release cannot read out of the way. If that fails, so does the write that would replace it.
 * @param {string} key
 * @param {string} text
 */
export function setAside(key, text) {
  localStorage.setItem(setAsideKey(key), text);
  localStorage.removeItem(key);
}

/**
 * @param {string} text
 * @returns {unknown} The text itself if it is not JSON, which no check accepts.
 */
export function parseOrText(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
