// What a view of one game or file is about: a play that the address names, or a file in the history's entry.

import { codedError } from "../../engine/errors.js";
import { moveOldResults } from "../data/old-data.js";
import { findPlay } from "../data/plays.js";
import { go } from "../shell/router.js";

/** @typedef {{ name: string, bytes: Uint8Array }} Brought A game of our own has no name. */

/** Browsers limit what an entry of the history may hold. A larger file lasts until the page is left. */
export const MOST_IN_HISTORY = 8 * 2 ** 20;

/** @type {Brought | undefined} */
let largeFile;

/**
 * @param {string} fragment
 * @param {Brought} file
 * @param {object} [state] More for the entry.
 */
export function goWithFile(fragment, file, state) {
  const fits = file.bytes.length <= MOST_IN_HISTORY;
  if (!fits) largeFile = file;
  go(fragment, { ...state, ...(fits ? { file } : { isLarge: true }) });
}

/**
 * @param {import("../../engine/full.js").FullBuild} build
 * @param {import("../shell/router.js").Visit} visit Its path ends in a play's id, or else its state has a file.
 * @returns {Promise<Brought & { play?: import("../data/play.js").Play }>}
 */
export async function readSource({ rust }, { path: [, id], state }) {
  const play = id ? ((await findPlay(id)) ?? (await moveOldResults().then(() => findPlay(id)))) : undefined;
  if (play?.recording) {
    const { save } = play.recording;
    // An undo after a win does not spoil its replay.
    return { name: "", bytes: play.ending?.result.won ? rust.to_first_ending(save) : save, play };
  }
  const file = !id && (state?.isLarge ? largeFile : state?.file);
  if (file) return file;
  throw codedError("not_found", "there is no such game here", { reason: "not_here" });
}
