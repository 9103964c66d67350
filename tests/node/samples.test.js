// Other people's files, which are not in this repository. docs/development.md says where they are looked for.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, { convert, read_file } from "../../dist/files.js";

await init();

const FOLDER = new URL("../../../shared/samples/", import.meta.url);
const skip = !existsSync(FOLDER) && "../shared/samples is absent";
const samples = Object.entries(skip ? {} : JSON.parse(readFileSync(new URL("expected.json", FOLDER), "utf8"))).map(
  ([name, expected]) => ({ name, expected, bytes: new Uint8Array(readFileSync(new URL(name, FOLDER))) }),
);
const replays = samples.filter(({ expected }) => expected.time_ms !== null);

/** Leaves out what the samples do not come with: a ZiNi, a player, a date, and the solved 3BV of a position. */
function read(bytes, name) {
  const found = read_file(bytes, name);
  assert.equal(found.zini === null, found.layout === null);
  for (const name of ["zini", "player", "played_at"]) delete found[name];
  return found.cells ? { ...found, bbbv_solved: null } : found;
}

function report({ format, height, width, mines, bbbv, result, time_ms, left, right, double, mine_coords, ...rest }) {
  const isMine = (row, col) => mine_coords.some((mine) => mine[0] === row && mine[1] === col);
  const draw = (row) => Array.from({ length: width }, (_, col) => (isMine(row, col) ? "*" : ".")).join("");
  return {
    ...{ format: format.replace(".txt", ""), rows: height, cols: width, mines, bbbv, result, time_ms },
    ...{ left: left ?? null, right: right ?? null, double: double ?? null },
    ...{ openings: rest.openings, islands: rest.islands, bbbv_solved: rest.bbbv_solved ?? null },
    layout: mine_coords && Array.from({ length: height }, (_, row) => draw(row)),
  };
}

test("every sample gives its expected values, under any name", { skip }, () => {
  assert.ok(samples.length >= 30);
  for (const { name, expected, bytes } of samples) {
    for (const hint of [name, undefined, "a.avf", "a.evf", "a.mvf", "a.mbf", "a.rmv", "a.rawvf", "a.mine"]) {
      const { cells, ...found } = read(bytes, hint);
      assert.deepEqual(found, report(expected), `${name} as ${hint}`);
      assert.equal(cells?.length, expected.format === "mine" ? expected.height : undefined);
    }
  }
});

test("every sample replay keeps its values in each format that we write", { skip }, () => {
  for (const { name, expected, bytes } of replays) {
    for (const format of ["evf", "rawvf", "save"]) {
      assert.deepEqual(read(convert(bytes, format)), report({ ...expected, format }), `${name} to ${format}`);
    }
    for (const format of ["mbf", "mine"]) {
      assert.deepEqual(read_file(convert(bytes, format)).layout, report(expected).layout, `${name} to ${format}`);
    }
  }
});

test("a binary sample that is cut before its trailer is refused", { skip }, () => {
  for (const { name, bytes } of samples.filter(({ name }) => /\.(avf|evf|mvf|rmv|mbf)$/.test(name))) {
    const end = name.endsWith(".avf") ? bytes.length - 300 : bytes.length;
    // Up to the end of its mines, a headerless MVF is a whole MBF.
    const isBoard = (length) => name === "expert-03.mvf" && length === 4 + 2 * 99;
    for (let length = 1; length < end; length += length < 300 ? 1 : 211) {
      if (isBoard(length)) continue;
      const refusal = { code: "invalid_file", ...(length > 8 && { message: /cut short/ }) };
      assert.throws(() => read_file(bytes.subarray(0, length), name), refusal, `${name} cut at ${length}`);
    }
  }
});
