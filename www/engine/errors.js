/** @import { GameError } from "./types.js" */

/**
 * An error of the same shape as those that Rust throws.
 * @param {string} code
 * @param {string} message
 * @param {GameError["details"]} [details] What a translation needs.
 * @returns {GameError}
 */
export function codedError(code, message, details) {
  return Object.assign(new Error(message), { code, details });
}

/**
 * @param {unknown} error
 * @returns {string | undefined}
 */
export function codeOf(error) {
  return /** @type {GameError | undefined} */ (error)?.code;
}

/**
 * Whether a save or a link was refused because a later release wrote it, and not for damage.
 * @param {unknown} error
 */
export function isFromNewerRelease(error) {
  return ["unknown_version", "newer_rules"].includes(/** @type {any} */ (error)?.details?.reason);
}

/**
 * What a `no_board` error offers in place of the grade that was asked for, if anything.
 * @param {unknown} error
 * @returns {{ logic: import("./types.js").Logic, mines: number } | undefined}
 */
export function nearestBoard(error) {
  return /** @type {any} */ (error)?.details?.nearest ?? undefined;
}
