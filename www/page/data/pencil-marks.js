// The pencil marks of the boards that were drawn on last. docs/storage.md says how it is kept.

import * as v from "valibot";
import { Count } from "./play.js";
import { StoredValue } from "./stored-value.js";

const MOST_BOARDS = 50;

const PencilMark = v.object({
  cell: v.tuple([Count, Count]),
  pen: v.picklist([1, 2, 3]),
  kind: v.picklist(["mine", "safe"]),
});
const StoredMarks = v.object({
  version: v.literal(1),
  boards: v.array(v.object({ name: v.string(), marks: v.array(PencilMark) })),
});

/** @typedef {v.InferOutput<typeof PencilMark>} PencilMark */

export const storedMarks = new StoredValue("pencil", StoredMarks, { version: 1, boards: [] });

/** @param {string} name A board's. */
export function readMarks(name) {
  return storedMarks.read().boards.find((board) => board.name === name)?.marks ?? [];
}

/**
 * @param {string} name
 * @param {PencilMark[]} marks
 */
export function keepMarks(name, marks) {
  storedMarks.change((stored) => {
    const others = stored.boards.filter((board) => board.name !== name);
    const boards = marks.length > 0 ? [{ name, marks }, ...others] : others;
    return { ...stored, boards: boards.slice(0, MOST_BOARDS) };
  });
}
