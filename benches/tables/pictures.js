// How well and how fast screenshots are read, beside the time that decoding the same file takes.
/* global Worker -- One function runs in the browser. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { loadFonts, pixelsOf, savedAsJpeg, scaled } from "../../scripts/pictures/board.js";
import { Dice } from "../../scripts/pictures/dice.js";
import { cutOff, drawDesktop, drawScene } from "../../scripts/pictures/scene.js";
import { faultsOf } from "../../scripts/pictures/score.js";
import { ROOT } from "../../scripts/setup/run.js";
import { openBrowser } from "../support/browser.js";
import { percentile, printTable, rounded, timed } from "../support/measure.js";

/**
 * @import { Canvas } from "@napi-rs/canvas"
 * @import { Core } from "../support/measure.js"
 * @typedef {{ canvas: Canvas, label: import("../../scripts/pictures/score.js").Label }} Labelled
 * @typedef {typeof import("../../www/picture.js").read_picture} Reader
 */

const WORKER = `import init, { read_picture } from "./picture.js";
  await init();
  const file = await (await fetch("screenshot.png")).blob();
  const start = performance.now();
  const image = await createImageBitmap(file);
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const decoded = performance.now();
  read_picture(pixels);
  postMessage({ decoding: decoded - start, reading: performance.now() - decoded });`;

const REAL = "../shared/pictures";
const SIZES = { "As it is": 1, "0.75x, JPEG 75": 0.75, "1.5x, JPEG 75": 1.5 };

/** @returns {Promise<Labelled[]>} */
async function realPictures() {
  const folder = join(ROOT, REAL);
  if (!existsSync(folder)) {
    console.log(`\nReal pictures are skipped: ${REAL} is missing.`);
    return [];
  }
  const labels = Object.entries(JSON.parse(readFileSync(join(folder, "labels.json"), "utf8")));
  return Promise.all(
    labels.map(async ([name, label]) => ({ canvas: scaled(await loadImage(join(folder, name)), 1), label })),
  );
}

/**
 * @param {Reader} read
 * @param {Canvas} canvas
 */
function tryReading(read, canvas) {
  const pixels = pixelsOf(canvas);
  return timed(() => {
    try {
      return read(pixels);
    } catch (error) {
      if (Reflect.get(Object(error), "code") !== "invalid_file") throw error;
    }
  });
}

/**
 * @param {Reader} read
 * @param {Labelled[]} pictures
 * @param {number} scale
 */
async function accuracy(read, pictures, scale) {
  const counts = { exact: 0, silent: 0, counters: 0, wrongCounters: 0 };
  const times = [];
  for (const { canvas, label } of pictures) {
    const { result, ms } = tryReading(read, scale === 1 ? canvas : await savedAsJpeg(scaled(canvas, scale), 75));
    times.push(ms);
    if (!result) continue;
    if (faultsOf(result, label, scale).length === 0) counts.exact++;
    else if (result.doubtful.length === 0) counts.silent++;
    if (result.counter !== null) counts[result.counter === label.counter ? "counters" : "wrongCounters"]++;
  }
  const shown = pictures.filter(({ label }) => label.counter !== null).length;
  return [
    `${counts.exact} of ${pictures.length}`,
    `${counts.silent}`,
    `${counts.counters} of ${shown}`,
    `${counts.wrongCounters}`,
    `${rounded(percentile(times, 50))} / ${rounded(percentile(times, 100))}`,
  ];
}

/**
 * @param {string} name
 * @param {Canvas[]} canvases
 */
async function speed(name, canvases) {
  const { reading, decoding } = await firstInBrowser(canvases);
  const megapixels = percentile(
    canvases.map(({ width, height }) => (width * height) / 1e6),
    50,
  );
  const median = percentile(reading, 50);
  const times = `${rounded(median)} / ${rounded(percentile(reading, 100))}`;
  return [name, rounded(megapixels), times, rounded(median / megapixels), rounded(percentile(decoding, 50))];
}

/**
 * One game among text, on a screen of this width.
 * @param {Core} core
 * @param {string[]} fonts
 * @param {number} width
 */
function drawScreen(core, fonts, width) {
  const dice = new Dice("screen");
  const screen = createCanvas(width, (width * 9) / 16);
  const game = drawScene(dice, core, fonts, 24).canvas;
  drawDesktop(screen.getContext("2d"), dice, fonts[0]);
  screen.getContext("2d").drawImage(game, 100, 20);
  return screen;
}

/**
 * In a new worker of a new page, so that none of the reader has run before.
 * @param {Canvas[]} canvases
 */
async function firstInBrowser(canvases) {
  const browser = await openBrowser();
  const times = [];
  try {
    for (const canvas of canvases) {
      const { page } = await browser.openElement();
      const png = canvas.encodeSync("png");
      await page.route("**/screenshot.png", (route) => route.fulfill({ body: png }));
      await page.route("**/timing.js", (route) => route.fulfill({ contentType: "text/javascript", body: WORKER }));
      // A page has come to rest by the time that a player pastes.
      await page.waitForTimeout(1000);
      const timeWorker = () =>
        new Promise((resolve, reject) => {
          const worker = new Worker("timing.js", { type: "module" });
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = reject;
        });
      times.push(/** @type {{ reading: number, decoding: number }} */ (await page.evaluate(timeWorker)));
      await page.close();
    }
  } finally {
    await browser.close();
  }
  return { reading: times.map(({ reading }) => reading), decoding: times.map(({ decoding }) => decoding) };
}

/** @param {import("../support/measure.js").Bench} bench */
export async function pictures({ core, full }) {
  const { default: init, read_picture: read } = await import(pathToFileURL(join(ROOT, "dist", "picture.js")).href);
  await init();
  const fonts = loadFonts(ROOT);
  const real = await realPictures();
  const drawn = Array.from({ length: full ? 500 : 100 }, (_, seed) => {
    const dice = new Dice(`bench ${seed}`);
    const scene = drawScene(dice, core, fonts);
    return seed % 2 ? cutOff(dice, scene) : scene;
  });

  const rows = [["Pictures", "Size", "Exact", "Wrong, no doubt", "Counters read", "Misread", "ms, median / slowest"]];
  for (const [name, set] of Object.entries({ Real: real, Drawn: drawn }).filter(([, set]) => set.length > 0)) {
    for (const [size, scale] of Object.entries(SIZES)) rows.push([name, size, ...(await accuracy(read, set, scale))]);
  }
  printTable("Screenshots that are read", rows);

  const phones = real.map(({ canvas }) => canvas).filter(({ width, height }) => width === 1080 && height >= 1920);
  const times = [["Pictures", "Megapixels", "Reading, median / slowest", "A megapixel", "Decoding the PNG"]];
  if (phones.length > 0) times.push(await speed(`${phones.length} real, of phones`, phones));
  for (const width of [1920, 3840, 7680]) {
    const screen = drawScreen(core, fonts, width);
    times.push(await speed(`A desktop, ${width} wide`, [screen, screen, screen]));
  }
  printTable("A first screenshot, in a worker of Chromium (ms; the target for a phone's is 300)", times);
}
