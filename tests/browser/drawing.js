// Reads back what the canvas shows on a board's cells.

/** Each mark, the colour that it wears, and a point of the 24 x 24 tile that only it covers. */
const MARKS = {
  clue: ["accent", 12, 2],
  mine: ["danger", 12, 4],
  safe: ["safe", 12, 6],
  corners: ["text", 2.5, 5],
};

/** Notes the text of each tile, and where the tile lands. Call it before the page opens. */
export function traceText(page) {
  return page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, drawImage } = prototype;
    prototype.fillText = function (text, ...place) {
      this.canvas.text = text;
      fillText.call(this, text, ...place);
    };
    prototype.drawImage = function (tile, ...place) {
      (this.canvas.texts ??= {})[place.slice(0, 2)] = tile.text ?? "";
      drawImage.call(this, tile, ...place);
    };
  });
}

/** The text on each cell of a row. */
export function textsOf(player, row) {
  return player.element.evaluate(async (game, row) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const canvas = game.shadowRoot.querySelector("canvas");
    const box = canvas.getBoundingClientRect();
    return Array.from({ length: game.state.cols }, (_, col) => {
      const { x, y } = game.cellRect(row, col);
      return canvas.texts[[x - box.x, y - box.y].map(Math.round)];
    });
  }, row);
}

/** The marks on each cell of a row, or on these columns of it, by name. */
export async function marksOf(player, row, cols) {
  const colourOf = (name) =>
    player.element
      .locator(`.swatches i[style*="--mine-${name},"]`)
      .evaluate((swatch) => getComputedStyle(swatch).color);
  await player.painted();
  const colours = {};
  for (const [name] of Object.values(MARKS)) colours[name] = await colourOf(name);
  const marks = [];
  for (const col of cols ?? Array((await player.state()).cols).keys()) {
    const pixels = await player.pixels(row, col);
    const side = Math.sqrt(pixels.length / 4);
    const found = [];
    for (const [mark, [colour, x, y]] of Object.entries(MARKS)) {
      const at = 4 * (Math.floor((y * side) / 24) * side + Math.floor((x * side) / 24));
      if (`rgb(${pixels.slice(at, at + 3).join(", ")})` === colours[colour]) found.push(mark);
    }
    marks.push(found.join(" "));
  }
  return marks;
}
