// Names keys. The code knows each command by its usual key, whichever key the player has chosen for it.

/**
 * The keys that the player has chosen on the page. An embedded game always has the usual ones.
 * @type {{ usualOf: Map<string, string>, describe?: (words: import("./cell-words.js").Words) => string }}
 *   `usualOf` gives "" for a key that was given up. `describe` corrects a text that names the usual keys.
 */
export const chosenKeys = { usualOf: new Map() };

/**
 * A key's name, with letters in lower case. Under a Chinese input method or a non-Latin layout, its place stands in.
 * @param {KeyboardEvent} event
 */
export function nameOf({ key, code }) {
  const letter = /^[a-z]$/i.exec(key) ?? /^Key([A-Z])$/.exec(code)?.slice(1);
  return (letter?.[0] ?? key).replace(/^.$/, (character) => character.toLowerCase());
}

/**
 * The usual key of the command that this press gives.
 * @param {KeyboardEvent} event
 */
export const commandOf = (event) => chosenKeys.usualOf.get(nameOf(event)) ?? nameOf(event);
