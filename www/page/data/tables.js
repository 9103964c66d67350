// Says which play is on the table, or holds a board that has not been opened.

import * as v from "valibot";
import { Base64Text } from "./play.js";
import { localEntries, StoredValue } from "./stored-value.js";

const StoredTable = v.nullable(
  v.object({
    version: v.literal(1),
    boards: v.array(v.string()),
    options: /** @type {v.GenericSchema<import("../../engine/types.js").GameOptions | undefined>} */ (
      v.optional(v.looseObject({}))
    ),
    paused: v.optional(v.boolean()),
    tap_flags: v.optional(v.boolean()),
    play: v.optional(v.string()),
    is_unfinished: v.optional(v.boolean()),
    game: v.optional(Base64Text),
  }),
);

/** The player's own, and that of a board which the address names. */
export const tables = {
  own: new StoredValue("table", StoredTable, null),
  address: new StoredValue("address-table", StoredTable, null),
};

/** @typedef {typeof tables.own} StoredTable */

const OLD_GAME_KEYS = /^minesweeper\.(game|address-game|first-tries|shelf\.pending\.[^.]*)$/;

/** Whether one of the first two releases has left a game to be moved. */
export const hasOldGame = () => localEntries((key) => OLD_GAME_KEYS.test(key)).length > 0;
