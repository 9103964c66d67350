// Positions as they come from addresses and attributes. `POSITION_CASES` sets how many random ones are tried.

import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import { Dice } from "../browser/stress-dice.js";
import "./controller-support.js";

const { readPosition, readQuery, stateOf, writePosition } = await import("../../www/common/position-text.js");
const build = await (await import("../../www/engine/full.js")).loadFull();
const { rust } = build;

const CASES = Number(process.env.POSITION_CASES ?? 3000);
const STRAYS = [
  ..."/#?Ff9*&=+% \t\n\r\0<>\"'.-e１＃／\u200b\ufeff\ud800😀",
  "%23",
  "%2F",
  "%0A",
  "%ff",
  "&mines=",
  "1e9",
];

function damaged(dice, text) {
  for (let changes = dice.below(4); changes > 0; changes--) {
    const at = dice.below(text.length + 1);
    text =
      text.slice(0, at) +
      dice.pick(STRAYS).repeat(dice.oneIn(40) ? 300 : dice.below(2)) +
      text.slice(at + dice.below(2));
  }
  return text;
}

function anyAddress(dice) {
  const [rows, cols] = [1 + dice.below(6), 1 + dice.below(6)];
  const row = () => Array.from({ length: cols }, () => dice.pick("##########F111223")).join("");
  const cells = Array.from({ length: rows }, row);
  const mines = dice.oneIn(2) ? null : dice.below(rows * cols);
  const cut = mines === null ? ["top", "right", "bottom", "left"].filter(() => dice.oneIn(3)) : [];
  const query = `${new URLSearchParams(writePosition({ cells, mines, cut }))}`;
  return new URL(`http://localhost/?${damaged(dice, dice.oneIn(3) ? decodeURIComponent(query) : query)}`);
}

test("any text is refused as a position, or else can be asked about and passed on unchanged", (context) => {
  const [dice, seen] = [new Dice(1), { refused: 0, impossible: 0, fitting: 0 }];
  for (let round = 0; round < CASES; round++) {
    const address = anyAddress(dice);
    const query = readQuery(address);
    let position;
    try {
      position = readPosition(build, query.get("position") ?? "", query.get("mines"), query.get("cut"));
      rust.check_position(position);
    } catch (error) {
      assert.equal(error.code, "invalid_position", address.href);
      seen.refused++;
      continue;
    }
    const again = readQuery(new URL(`http://localhost/?${new URLSearchParams(writePosition(position))}`));
    assert.deepEqual(
      readPosition(build, again.get("position"), again.get("mines"), again.get("cut")),
      position,
      address.href,
    );
    const fits = rust.fit_job(position, false).answer.type === "fits";
    const hint = fits && rust.hint_job(stateOf(position), false).answer;
    if (hint) assert.match(position.cells[hint.cell[0]][hint.cell[1]], /[#F?]/, address.href);
    seen[fits ? "fitting" : "impossible"]++;
  }
  context.diagnostic(JSON.stringify(seen));
  assert.ok(Object.values(seen).every((count) => count > CASES / 20));
});
