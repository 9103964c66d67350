// The board on screen: a canvas the size of the view, under a transparent scrolling surface.
// Its methods take and give the board's own rows and columns, also when the picture is turned.

import { SIDES } from "../common/board-state.js";
import { h } from "../common/dom.js";
import { AriaGrid } from "./aria-grid.js";
import { fitBoard, holds, windowAt } from "./geometry.js";
import { Painter } from "./painter.js";
import { createSwatches } from "./palette.js";
import { createPicturer } from "./picture.js";
import { canTurn, isTurned } from "./turning.js";

/**
 * @import { Coordinates } from "../engine/types.js"
 * @import { Geometry } from "./geometry.js"
 * @import { Scene } from "./painter.js"
 */

/** Rebuilding the ARIA grid is slow, so it waits until panning or an animation rests. */
const GRID_DELAY_MS = 150;

export class BoardView {
  #canvas = h("canvas", { "aria-hidden": "true" });
  #swatches = createSwatches(() => this.invalidate());
  /** As large as the whole board. */
  content = h("div", { class: "content", role: "rowgroup" });
  /** Takes the input. */
  surface = h(
    "div",
    { class: "surface", role: "grid", tabindex: 0, "aria-describedby": "keys", onscroll: () => this.requestPaint() },
    this.content,
  );
  /** Each shows while there is more board beyond it: to pan to, or cut off. */
  #edges = SIDES.map((side) => h("i", { class: `edge ${side}`, hidden: true }));
  #edgesShown = "";
  #board = h("div", { class: "board", part: "board" }, this.#canvas, this.surface, ...this.#edges);
  /** Sized by CSS alone, so that it holds its place before the first paint. */
  stage = h("div", { class: "stage", part: "stage" }, this.#board, this.#swatches.element);

  /** @type {Scene} */
  #scene = { state: { rows: 0, cols: 0, status: "ready", cells: [] } };
  /** @type {(scene: Scene) => Scene} */
  #annotate = (scene) => scene;
  #isTurned = false;
  #pictureOf = createPicturer(false);
  /** The size of the picture. */
  #size = { rows: 0, cols: 0 };
  /** @type {Scene | null} The scene as it is seen, made when it is first painted. */
  #picture = null;
  /** @type {Geometry | null} */
  #geometry = null;
  /** @type {Painter | null} */
  #painter = null;
  /** @type {number | null} */
  #zoom = null;
  #zooms;
  #grid;
  #frame = 0;
  #gridTimer = 0;
  /** @type {Scene | undefined} The picture that the ARIA grid has. Any other is labelled without waiting for rest. */
  #labelled;
  /** @type {(() => void) | undefined} Called in each frame that paints the board. */
  onPaint;

  /**
   * @param {import("./cell-words.js").Words} words
   * @param {Pick<import("./zoom-memory.js").ZoomMemory, "recall" | "keep">} [zooms]
   */
  constructor(words, zooms) {
    this.#grid = new AriaGrid(this.surface, this.content, words);
    this.#zooms = zooms;
  }

  /**
   * @param {AbortSignal} signal Ends the watching.
   * @param {(shown: boolean) => void} [onResize]
   */
  connect(signal, onResize) {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.invalidate();
      onResize?.(contentRect.width > 0);
    });
    observer.observe(this.stage);
    const followScreen = () => {
      if (isTurned(this.#scene.state) === this.#isTurned) return;
      this.#reshape();
      onResize?.(this.stage.offsetWidth > 0);
    };
    addEventListener("resize", followScreen, { signal });
    followScreen();
    const watchRatio = () => {
      this.invalidate();
      const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      current.addEventListener("change", watchRatio, { once: true, signal });
    };
    watchRatio();
    // Phones drop the canvases of background tabs.
    this.#canvas.addEventListener("contextrestored", () => this.invalidate(), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(this.#gridTimer);
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const { rows, cols } = scene.state;
    const resized = rows !== this.#scene.state.rows || cols !== this.#scene.state.cols;
    const changesShape = resized || canTurn(scene.state) !== canTurn(this.#scene.state);
    this.#scene = scene;
    this.#picture = null;
    if (changesShape) {
      this.#reshape();
      this.surface.scrollTo(0, 0);
    }
    this.requestPaint();
  }

  get scene() {
    return this.#scene;
  }

  get annotatedScene() {
    return this.#annotate(this.#scene);
  }

  /** @param {(scene: Scene) => Scene} annotate Adds the player's own marks to this scene and every later one. */
  annotate(annotate) {
    this.#annotate = annotate;
    this.show(this.#scene);
  }

  #reshape() {
    const { state } = this.#scene;
    this.#isTurned = isTurned(state);
    this.#pictureOf = createPicturer(this.#isTurned);
    const [rows, cols] = this.#seen([state.rows, state.cols]);
    this.#size = { rows, cols };
    this.#picture = null;
    this.stage.style.setProperty("--rows", `${rows}`);
    this.stage.style.setProperty("--cols", `${cols}`);
    this.stage.classList.toggle("wide-labels", rows > 99);
    this.recallZoom();
  }

  /**
   * From the board's own order to the picture's, or back.
   * @param {Coordinates} pair
   * @returns {Coordinates}
   */
  #seen([first, second]) {
    return this.#isTurned ? [second, first] : [first, second];
  }

  /** @param {Coordinates} cell Whether it is in view. */
  shows(cell) {
    return holds(this.#window, this.#seen(cell));
  }

  /** @param {EventTarget | null} target An element of the ARIA grid. */
  cellOf(target) {
    const cell = this.#grid.cellOf(target);
    return cell && this.#seen([cell.row, cell.col]);
  }

  /**
   * Scrolls the board, never the page, just enough to show cells with their neighbours.
   * @param {Coordinates[]} cells If not all fit, the later ones win.
   */
  scrollToShow(cells) {
    const { cell, ratio, widthPixels, heightPixels } = this.geometry;
    /** @type {(scrolled: number, index: number, viewPixels: number) => number} */
    const nearest = (scrolled, index, viewPixels) =>
      Math.min(Math.max(scrolled, (index + 2) * cell - viewPixels / ratio), (index - 1) * cell);
    let { scrollLeft, scrollTop } = this.surface;
    for (const [row, col] of cells.map((cell) => this.#seen(cell))) {
      scrollLeft = nearest(scrollLeft, col, widthPixels);
      scrollTop = nearest(scrollTop, row, heightPixels);
    }
    this.surface.scrollTo(scrollLeft, scrollTop);
  }

  /**
   * Scrolls the page, if it must, to show cells with their neighbours.
   * @param {Coordinates[]} cells If not all fit, the later ones win.
   */
  scrollPageToShow(cells) {
    const marker = h("div");
    const reach = 1.5 * this.geometry.cell;
    marker.style.cssText = `position:absolute;scroll-margin:${reach}px 0`;
    for (const cell of cells.filter((cell) => this.shows(cell))) {
      this.placeOver(marker, cell);
      marker.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
    marker.remove();
  }

  /** @param {number | null} cell The size to aim for: 0 for the whole board, and `null` for the usual one. */
  zoomTo(cell) {
    this.#zoom = cell;
    this.stage.classList.toggle("zoomed", Boolean(cell));
    this.invalidate();
  }

  /** Takes up the zoom that boards of this size last had. */
  recallZoom() {
    this.zoomTo(this.#zooms?.recall(this.#scene.state) ?? null);
  }

  /** Remembers the zoom. That of a whole board is kept as 0, so that it stays whole in any room. */
  keepZoom() {
    const { cell, pansX, pansY } = this.geometry;
    const zoom = pansX || pansY ? cell : 0;
    this.zoomTo(zoom);
    this.#zooms?.keep(this.#scene.state, zoom);
  }

  /**
   * Whether the board can follow a finger that has moved so far, in pixels. A slant counts for both axes.
   * @param {number} right
   * @param {number} down
   */
  canPan(right, down) {
    const least = Math.max(Math.abs(right), Math.abs(down)) / 2;
    const pulls = [down, -right, -down, right];
    return this.#window.hasMore.some((hasMore, side) => hasMore && pulls[side] >= least);
  }

  /**
   * Scrolls a point of the board to a point of the viewport, as far as the edges allow.
   * @param {{ x: number, y: number }} anchor In cells.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  panTo(anchor, pointer) {
    const { cell, ratio } = this.geometry;
    const under = this.project(pointer);
    const view = this.#window;
    const [down, right] = this.#seen([anchor.y - under.y, anchor.x - under.x]);
    this.surface.scrollTo(view.x / ratio + right * cell, view.y / ratio + down * cell);
  }

  /**
   * Adds an element to the board, with its corner at the middle of a cell.
   * @param {HTMLElement} element
   * @param {Coordinates} cell
   */
  placeOver(element, cell) {
    const [row, col] = this.#seen(cell);
    const { cellPixels, gutterPixels, ratio } = this.geometry;
    const view = this.#window;
    element.style.left = `${(gutterPixels + (col + 0.5) * cellPixels - view.x) / ratio}px`;
    element.style.top = `${(gutterPixels + (row + 0.5) * cellPixels - view.y) / ratio}px`;
    this.#board.append(element);
  }

  /** Measures and paints everything again. */
  invalidate() {
    this.#painter?.release();
    this.#geometry = this.#painter = null;
    this.requestPaint();
  }

  requestPaint() {
    if (!this.stage.isConnected) return;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint() {
    if (!this.#painter && !this.stage.offsetWidth) return;
    if (!this.#painter) {
      this.#painter = new Painter(this.#canvas, this.geometry, this.#swatches.read());
      // A pinch makes a painter for every frame.
      if (!this.#zoom) this.#painter.prepare();
    }
    const view = this.#window;
    const picture = (this.#picture ??= this.#pictureOf(this.annotatedScene));
    const isAnimating = this.#painter.paint(picture, view);
    this.#showEdges(view.hasMore, picture.state.cut);
    this.onPaint?.();
    if (isAnimating) this.requestPaint();
    const updateGrid = () => {
      this.#grid.update(picture, view);
      this.#labelled = picture;
    };
    const isNew = picture !== this.#labelled;
    // Only the keyboard needs the labels before the picture.
    if (isNew && this.#scene.showsCursor) updateGrid();
    clearTimeout(this.#gridTimer);
    this.#gridTimer = window.setTimeout(updateGrid, isNew && !isAnimating ? 0 : GRID_DELAY_MS);
  }

  /**
   * @param {boolean[]} hasMore By side.
   * @param {Scene["state"]["cut"]} cut
   */
  #showEdges(hasMore, cut) {
    if (`${hasMore} ${cut}` === this.#edgesShown) return;
    this.#edgesShown = `${hasMore} ${cut}`;
    this.#edges.forEach((edge, side) => {
      const isCut = !hasMore[side] && Boolean(cut?.includes(SIDES[side]));
      edge.classList.toggle("cut", isCut);
      edge.hidden = !hasMore[side] && !isCut;
    });
  }

  get geometry() {
    return (this.#geometry ??= this.#layOut());
  }

  get #window() {
    const { geometry, surface } = this;
    // Reading a scroll position forces a layout, which a whole board is spared.
    return windowAt(
      this.#size,
      geometry,
      geometry.pansX ? surface.scrollLeft : 0,
      geometry.pansY ? surface.scrollTop : 0,
    );
  }

  #layOut() {
    const { surface } = this;
    // The style sheet puts its limits on these properties, to have them resolved to pixels.
    const limits = getComputedStyle(this.#swatches.element);
    const stage = getComputedStyle(this.stage);
    const pixels = (/** @type {string} */ length) => parseFloat(length) || 0;
    const room = {
      width: pixels(stage.width),
      height: pixels(stage.height),
      gutter: pixels(limits.marginTop),
      smallest: pixels(limits.marginLeft),
      comfortable: pixels(limits.marginBottom),
      largest: pixels(limits.marginRight),
      ratio: devicePixelRatio,
    };
    const fit = (/** @type {number} */ bar) => {
      const inside = { ...room, width: room.width - bar, height: room.height - bar };
      const geometry = fitBoard(this.#size, inside, this.#zoom);
      this.#place(geometry, bar);
      return geometry;
    };
    const { scrollLeft, scrollTop } = surface;
    let geometry = fit(0);
    const bar = Math.max(surface.offsetWidth - surface.clientWidth, surface.offsetHeight - surface.clientHeight);
    if (bar > 1) geometry = fit(bar);
    surface.scrollTo(scrollLeft, scrollTop);
    return geometry;
  }

  /**
   * @param {Geometry} geometry
   * @param {number} bar The thickness of a scroll bar.
   */
  #place({ ratio, cellPixels, gutterPixels, widthPixels, heightPixels, pansX, pansY }, bar) {
    const { rows, cols } = this.#size;
    /** @type {(element: HTMLElement, width: number, height: number) => void} */
    const size = ({ style }, width, height) => {
      style.width = `${width / ratio}px`;
      style.height = `${height / ratio}px`;
    };
    const width = widthPixels + (pansY ? bar * ratio : 0);
    const height = heightPixels + (pansX ? bar * ratio : 0);
    size(this.#canvas, gutterPixels + widthPixels, gutterPixels + heightPixels);
    size(this.#board, gutterPixels + width, gutterPixels + height);
    size(this.surface, width, height);
    size(this.content, cols * cellPixels, rows * cellPixels);
    this.surface.style.overflow = `${pansX ? "scroll" : "hidden"} ${pansY ? "scroll" : "hidden"}`;
  }

  /** The viewport position of the view's corner, and the viewport length of one device pixel of the canvas. */
  #onScreen() {
    const { gutterPixels, widthPixels, heightPixels } = this.geometry;
    // Measuring the canvas takes in any scaling by the host.
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const scaleX = width / (gutterPixels + widthPixels);
    const scaleY = height / (gutterPixels + heightPixels);
    return { left: left + gutterPixels * scaleX, top: top + gutterPixels * scaleY, scaleX, scaleY };
  }

  /**
   * Where a pointer is, in cells from the board's corner, and whether that spot is in view.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  project({ clientX, clientY }) {
    const { cellPixels, widthPixels, heightPixels } = this.geometry;
    const { left, top, scaleX, scaleY } = this.#onScreen();
    const x = (clientX - left) / scaleX;
    const y = (clientY - top) / scaleY;
    const isInView = x >= 0 && y >= 0 && x < widthPixels && y < heightPixels;
    const view = this.#window;
    const [row, col] = this.#seen([(y + view.y) / cellPixels, (x + view.x) / cellPixels]);
    return { x: col, y: row, isInView };
  }

  /**
   * The same, or `null` if the pointer is not over a cell.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  locate(pointer) {
    const point = this.project(pointer);
    return point.isInView ? point : null;
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  cellRect(row, col) {
    const { cellPixels } = this.geometry;
    const { left, top, scaleX, scaleY } = this.#onScreen();
    const view = this.#window;
    const [down, right] = this.#seen([row, col]);
    const x = right * cellPixels - view.x;
    const y = down * cellPixels - view.y;
    return new DOMRect(left + x * scaleX, top + y * scaleY, cellPixels * scaleX, cellPixels * scaleY);
  }
}
