// Compares the reading of a picture with its label.

/**
 * @typedef {object} Label
 * @property {string[]} cells Any reading will do for a `*` or a `~`.
 * @property {number[]} box
 * @property {string[]} cut
 * @property {number | null} counter
 */

/**
 * None if the reading is exact: it has every labelled cell right, adds cells only beyond a cut side, and misses no cut.
 * @param {import("../../www/picture.js").Reading} reading
 * @param {Label} label
 * @param {number} [scale] The picture's size, over that of the one that was labelled.
 * @returns {string[]}
 */
export function faultsOf({ cells, box, cut }, label, scale = 1) {
  const [x, y, width, height] = label.box.map((pixels) => pixels * scale);
  const cellWidth = width / label.cells[0].length;
  const cellHeight = height / label.cells.length;
  const ratios = [box[2] / cells[0].length / cellWidth, box[3] / cells.length / cellHeight];
  if (ratios.some((ratio) => Math.abs(ratio - 1) > 0.05)) return ["the cells have another size"];
  const top = Math.round((y - box[1]) / cellHeight);
  const left = Math.round((x - box[0]) / cellWidth);
  const right = cells[0].length - label.cells[0].length - left;
  const bottom = cells.length - label.cells.length - top;
  const faults = [];
  for (const [side, added] of Object.entries({ top, right, bottom, left })) {
    if (added > 0 && !label.cut.includes(side)) faults.push(`cells were added at the ${side}`);
    if (label.cut.includes(side) && !cut.some((read) => read === side)) faults.push(`the ${side} is cut`);
  }
  for (const [row, line] of label.cells.entries()) {
    for (const [col, symbol] of [...line].entries()) {
      const read = cells[row + top]?.[col + left] ?? "nothing";
      if (read !== symbol && !"*~".includes(symbol)) faults.push(`${symbol} at ${row}, ${col} was read as ${read}`);
    }
  }
  return faults;
}
