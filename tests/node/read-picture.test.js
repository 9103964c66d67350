// minesweeper-wasm/picture, on games in made-up skins. The classifier was trained in none of these fonts.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { createCanvas, Path2D } from "@napi-rs/canvas";
import * as core from "../../dist/core.js";
import init, { read_picture } from "../../dist/picture.js";
import { loadFonts, pixelsOf, savedAsJpeg, scaled } from "../../scripts/pictures/board.js";
import { Dice } from "../../scripts/pictures/dice.js";
import { cutOff, drawDesktop, drawScene } from "../../scripts/pictures/scene.js";
import { faultsOf } from "../../scripts/pictures/score.js";
import { ROOT } from "../../scripts/setup/run.js";

const FONTS = loadFonts(ROOT);
const DIST = new URL("../../dist/", import.meta.url);
const read = (canvas) => read_picture(pixelsOf(canvas));

function readOrRefuse(canvas) {
  try {
    return read(canvas);
  } catch (error) {
    assert.equal(error.code, "invalid_file");
  }
}

assert.throws(() => read_picture({}), { code: "load_failed" });
await init();
await core.default();

test("the reader is at most 150 kB gzipped", () => {
  const files = readdirSync(DIST).filter((name) => /^picture(-\w+\.wasm|\.js)$/.test(name));
  assert.equal(files.length, 2);
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, DIST))).length, 0);
  assert.ok(bytes <= 150_000, `${bytes} bytes`);
});

test("nine in ten boards are read exactly, and none is wrong in silence", async () => {
  const misread = [];
  for (const [name, scale, isCut] of [
    ["whole", 1, false],
    ["cut off", 1, true],
    ["shrunk and saved as JPEG", 0.75, false],
    ["cut off, enlarged and saved as JPEG", 1.5, true],
  ]) {
    for (let seed = 0; seed < 10; seed++) {
      const dice = new Dice(`${name} ${seed}`);
      const whole = drawScene(dice, core, FONTS);
      const { canvas, label } = isCut ? cutOff(dice, whole) : whole;
      const reading = readOrRefuse(scale === 1 ? canvas : await savedAsJpeg(scaled(canvas, scale), 75));
      const [fault] = reading ? faultsOf(reading, label, scale) : ["no board was found"];
      if (fault) misread.push(`${name} ${seed}: ${fault}`);
      assert.ok(!fault || reading?.doubtful.length !== 0, `${misread.at(-1)}`);
    }
  }
  assert.ok(misread.length <= 4, `${misread}`);
});

test("a reading has the documented fields, and the solver takes it", () => {
  const dice = new Dice("fields");
  const { canvas, label } = drawScene(dice, core, FONTS);
  const { box, ...rest } = read(canvas);
  assert.deepEqual(rest, { cells: label.cells, cut: [], doubtful: [], counter: label.counter });
  assert.ok(box.every((pixels, index) => Math.abs(pixels - label.box[index]) < 2));
  const { cells, cut } = read(cutOff(dice, { canvas, label }).canvas);
  assert.notDeepEqual(cut, []);
  assert.equal(core.hint({ cells, cut, mines: null }).kind, "safe");
});

test("a red display is read by its lit segments, and a minus is no count", () => {
  const { canvas, label } = drawScene(new Dice("fields"), core, FONTS, 24);
  const SEGMENTS = [
    "M3 1h14v4H3",
    "M16 3h4v15h-4",
    "M16 20h4v15h-4",
    "M3 33h14v4H3",
    "M0 20h4v15H0",
    "M0 3h4v15H0",
    "M3 17h14v4H3",
  ];
  const LIT = { "-": "6", 0: "012345", 1: "12", 2: "01346", 3: "01236", 4: "1256", 5: "02356" };
  Object.assign(LIT, { 6: "023456", 7: "012", 8: "0123456", 9: "012356" });
  const counterOf = (shown) => {
    const pen = canvas.getContext("2d");
    pen.setTransform(1, 0, 0, 1, label.box[0], label.box[1] - 52);
    pen.fillStyle = "black";
    pen.fillRect(-3, -3, 80, 44);
    for (const digit of shown) {
      for (const [index, segment] of SEGMENTS.entries()) {
        pen.fillStyle = LIT[digit].includes(index) ? "#f00" : "#500";
        pen.fill(new Path2D(segment));
      }
      pen.translate(23, 0);
    }
    return read(canvas).counter;
  };
  for (const value of [label.counter, label.counter + 1, label.counter + 3])
    assert.equal(counterOf(`${value}`.padStart(3, "0")), value);
  assert.equal(counterOf(`-${label.counter}`.padEnd(3, "0")), null);
});

test("text, noise and a plain picture hold no board", () => {
  const canvas = createCanvas(700, 500);
  const refusal = { code: "invalid_file", message: /no Minesweeper board/ };
  assert.throws(() => read(canvas), refusal);
  for (let seed = 0; seed < 8; seed++) {
    const dice = new Dice(`text ${seed}`);
    drawDesktop(canvas.getContext("2d"), dice, dice.pick(FONTS));
    assert.throws(() => read(canvas), refusal, `seed ${seed}`);
  }
  const data = Uint8Array.from({ length: 4 * 300 * 300 }, (_, index) => (Math.sin(index ** 2) * 1e6) & 255);
  assert.throws(() => read_picture({ data, width: 300, height: 300 }), refusal);
});

test("what is not a picture is refused, and one that is too large before its pixels are touched", () => {
  const data = new Uint8ClampedArray(16);
  const wrong = [undefined, "board", { data }, { data, width: 2, height: 3 }, { data, width: -2, height: -2 }];
  wrong.push({ data: [...data], width: 2, height: 2 }, { data: new Uint32Array(4), width: 2, height: 2 });
  for (const pixels of wrong)
    assert.throws(() => read_picture(pixels), { code: "invalid_file", message: /four bytes/ });
  assert.throws(() => read_picture({ data, width: 10_000, height: 10_000 }), { code: "too_large" });
});
