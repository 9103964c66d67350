// The pencil's code comes when it is first used, or when a game may have marks from an earlier visit.

import { PREFIX } from "../../common/storage.js";
import { localEntries } from "../data/stored-value.js";
import { game } from "../shell/game.js";
import { loadView } from "../shell/loading.js";

export const PENCIL_KEYS = /** @type {const} */ (["m", "d", "c", "x"]);

/** @type {typeof import("./game-pencil.js") | undefined} Once it is here, a key acts before the next is pressed. */
let loaded;

const load = async () => (loaded = await import("./game-pencil.js"));

/** @param {(typeof PENCIL_KEYS)[number]} key */
export async function usePencil(key) {
  (loaded ?? (await loadView(load())))?.pressPencilKey(key);
}

/** A game can be played without them, so a download that fails is let be. */
export function showStoredMarks() {
  const hasAnyMarks = localEntries((key) => key === `${PREFIX}pencil`).length > 0;
  if (hasAnyMarks && game.state?.status === "playing") load().catch(() => {});
}
