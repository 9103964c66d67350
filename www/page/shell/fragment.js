// How a board is written in the page's address.

/** @typedef {"board" | "daily" | "challenge"} Kind */

/**
 * Leaves out the query, which holds the sender's language or another board.
 * @param {Kind} kind
 * @param {string} value
 */
export function linkTo(kind, value) {
  return `${location.origin}${location.pathname}#${kind}=${value}`;
}

/** @param {string} text */
function percentDecoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    // The rules refuse the stray percent sign, as they do any other damage.
    return text;
  }
}

/** @param {string} fragment The board that it names, if any. */
export function readFragment(fragment = location.hash) {
  const match = /^#(board|daily|challenge)(?:=(.*))?$/s.exec(percentDecoded(fragment));
  return match && { kind: /** @type {Kind} */ (match[1]), value: match[2] ?? "" };
}
