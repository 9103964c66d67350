// Where the cells go in the room that the board has. All lengths are CSS pixels unless named otherwise.

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} gutter The strip for row and column numbers.
 * @property {number} smallest The smallest cell at which a board is shown whole. One that needs less pans.
 * @property {number} comfortable The cell of a board that pans anyway.
 * @property {number} largest
 * @property {number} ratio Device pixels to the CSS pixel.
 */

/** @typedef {ReturnType<typeof fitBoard>} Geometry */

const ZOOM_LIMITS = { smallest: 12, largest: 96 };
/** iOS leaves a larger canvas blank. */
const MOST_CANVAS_PIXELS = 4096 ** 2;

/**
 * @param {{ rows: number, cols: number }} size
 * @param {Room} room
 * @param {number | null} zoom The cell size that the player pinched to.
 */
export function fitBoard({ rows, cols }, room, zoom) {
  const { ratio } = room;
  const whole = (/** @type {number} */ length) => Math.max(0, Math.floor(length * ratio + 0.05));
  const gutterPixels = whole(room.gutter);
  const roomX = Math.max(1, whole(room.width) - gutterPixels);
  const roomY = Math.max(
    1,
    Math.min(whole(room.height), Math.floor(MOST_CANVAS_PIXELS / whole(room.width))) - gutterPixels,
  );
  const fitting = Math.min(Math.min(roomX / cols, roomY / rows) / ratio, room.largest);
  // If one side can be whole, the board pans along the other only.
  const oneSide = Math.max(roomX / cols, roomY / rows) / ratio;
  const panning = Math.max(Math.min(oneSide >= room.smallest ? oneSide : Infinity, room.comfortable), room.smallest);
  const usual = fitting >= room.smallest ? fitting : panning;
  const wanted = zoom === null ? usual : Math.max(Math.min(zoom, ZOOM_LIMITS.largest), fitting, ZOOM_LIMITS.smallest);
  // A whole number of device pixels keeps every edge sharp.
  const cellPixels = Math.max(1, whole(wanted));
  const widthPixels = Math.min(cols * cellPixels, roomX);
  const heightPixels = Math.min(rows * cellPixels, roomY);
  return {
    ratio,
    cellPixels,
    gutterPixels,
    widthPixels,
    heightPixels,
    cell: cellPixels / ratio,
    pansX: cols * cellPixels > roomX,
    pansY: rows * cellPixels > roomY,
  };
}

/**
 * @typedef {object} Window The part of the board in view.
 * @property {number} x Device pixels scrolled.
 * @property {number} y
 * @property {number} firstRow
 * @property {number} endRow
 * @property {number} firstCol
 * @property {number} endCol
 * @property {boolean[]} hasMore Whether the board goes on beyond the top, the right, the bottom and the left.
 */

/**
 * @param {{ rows: number, cols: number }} size
 * @param {Geometry} geometry
 * @param {number} scrollLeft
 * @param {number} scrollTop
 * @returns {Window}
 */
export function windowAt({ rows, cols }, { ratio, cellPixels, widthPixels, heightPixels }, scrollLeft, scrollTop) {
  const mostX = cols * cellPixels - widthPixels;
  const mostY = rows * cellPixels - heightPixels;
  // Elastic scrolling reports positions past the ends.
  const x = Math.max(0, Math.min(Math.round(scrollLeft * ratio), mostX));
  const y = Math.max(0, Math.min(Math.round(scrollTop * ratio), mostY));
  return {
    x,
    y,
    firstRow: Math.floor(y / cellPixels),
    endRow: Math.ceil((y + heightPixels) / cellPixels),
    firstCol: Math.floor(x / cellPixels),
    endCol: Math.ceil((x + widthPixels) / cellPixels),
    // Browsers may stop scrolling a fraction of a pixel short.
    hasMore: [y, mostX - x, mostY - y, x].map((beyond) => beyond > ratio),
  };
}

/**
 * @param {Window} view
 * @param {import("../engine/types.js").Coordinates} cell
 */
export function holds(view, [row, col]) {
  return row >= view.firstRow && row < view.endRow && col >= view.firstCol && col < view.endCol;
}

/**
 * The nearest cell that is on the board.
 * @param {{ rows: number, cols: number }} size
 * @param {import("../engine/types.js").Coordinates} cell
 * @returns {import("../engine/types.js").Coordinates}
 */
export function clampTo({ rows, cols }, [row, col]) {
  return [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, cols - 1))];
}
