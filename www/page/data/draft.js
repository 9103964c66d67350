// The position editor's draft, as it was typed: it need not be a position yet. docs/storage.md says how it is kept.

import * as v from "valibot";
import { MAX_SIDE } from "../../common/board-attributes.js";
import { SIDES } from "../../common/board-state.js";
import { StoredValue } from "./stored-value.js";

const Board = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[#F?0-8]+$/), v.maxLength(MAX_SIDE))),
  v.minLength(1),
  v.maxLength(MAX_SIDE),
  v.check((rows) => rows.every((row) => row.length === rows[0].length)),
);

const StoredDraft = v.object({
  version: v.literal(1),
  text: v.string(),
  cells: Board,
  count: v.object({ typed: v.string(), of: v.picklist(["left", "all"]) }),
  cut: v.array(v.picklist(SIDES)),
  origin: v.nullable(v.string()),
});

/** @typedef {v.InferOutput<typeof StoredDraft>} Draft */

const EXAMPLE = ["#####", "11211", "00000"];

/** It fires `change` and `set-aside`. */
export const storedDraft = new StoredValue("draft", StoredDraft, {
  version: 1,
  text: EXAMPLE.join("\n"),
  cells: EXAMPLE,
  count: { typed: "", of: "all" },
  cut: [],
  origin: null,
});
