// The row and column numbers, drawn like a ruler: figures at the ends and at every fifth cell, and dots between.
// The rows and columns of marked cells and of the cursor get their figures too, since words name them.

/**
 * @import { Geometry, Window } from "./geometry.js"
 * @import { Palette } from "./palette.js"
 * @typedef {{ count: number, first: number, end: number, scrolled: number, named: Set<number> }} Side
 */

/**
 * What to write along one side, by index. No two figures touch, and the named ones come first.
 * @param {Side} side
 * @param {number} spacing How many cells a figure takes.
 */
export function figuresAlong({ count, first, end, named }, spacing) {
  const inView = Array.from({ length: end - first }, (_, index) => first + index);
  const wishes = [named.has.bind(named), (/** @type {number} */ at) => at % 5 === 4 || at === 0 || at === count - 1];
  /** @type {number[]} */
  const figures = [];
  for (const at of wishes.flatMap((wish) => inView.filter(wish)))
    if (figures.every((other) => Math.abs(other - at) >= spacing)) figures.push(at);
  return figures;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Geometry} geometry
 * @param {Palette} palette
 * @param {Window} view
 * @param {{ rows: number, cols: number }} size
 * @param {import("../engine/types.js").Coordinates[]} named
 */
export function paintLabels(context, { cellPixels, gutterPixels, ratio }, palette, view, size, named) {
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, gutterPixels);
  context.clearRect(0, 0, gutterPixels, height);
  context.textAlign = "center";
  context.textBaseline = "middle";
  const fontPixels = Math.min(gutterPixels * 0.7, 11 * ratio);
  const middle = (gutterPixels - ratio) / 2;
  /** @type {(side: Side, breadth: number, write: (text: string, at: number) => void) => void} */
  const along = (side, breadth, write) => {
    const figures = figuresAlong(side, breadth / cellPixels);
    for (let index = side.first; index < side.end; index++) {
      const at = (index + 0.5) * cellPixels - side.scrolled;
      const isNamed = side.named.has(index);
      context.font = `${isNamed ? 700 : 400} ${fontPixels}px ${palette.font}`;
      context.fillStyle = isNamed ? palette.accent : palette.muted;
      context.globalAlpha = isNamed ? 1 : figures.includes(index) ? 0.75 : 0.3;
      if (at > 0) write(figures.includes(index) ? `${index + 1}` : "·", gutterPixels + at);
      context.globalAlpha = 1;
    }
  };
  const [rows, cols] = [0, 1].map((axis) => new Set(named.map((cell) => cell[axis])));
  along(
    { count: size.cols, first: view.firstCol, end: view.endCol, scrolled: view.x, named: cols },
    `${view.endCol}`.length * fontPixels * 0.75,
    (text, x) => {
      // The last number may be wider than its cell.
      const overhang = x + context.measureText(text).width / 2 - width;
      context.fillText(text, overhang > 0 && overhang < cellPixels / 4 ? x - overhang : x, middle);
    },
  );
  along(
    { count: size.rows, first: view.firstRow, end: view.endRow, scrolled: view.y, named: rows },
    fontPixels,
    (text, y) => context.fillText(text, middle, y, gutterPixels - 2 * ratio),
  );
}
