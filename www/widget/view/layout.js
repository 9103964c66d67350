// Arranges the game for its screen. layout.css has the rules.
// No layout lets the board move during play, since a moving board turns a quick click into a slip.

import { h } from "../../common/dom.js";

export class Layout {
  #host;
  /** @type {import("./page-slots.js").PageSlots | undefined} */
  #slots;
  #aside;
  /** The most room that the words have needed before the first click. The game keeps it, so that no cell moves. */
  #wordsHeight = 0;
  #wordsObserver = new ResizeObserver(([{ borderBoxSize }]) => {
    const isBeforeStart = this.element.dataset.status === "ready" && !this.frame.part.contains("expanded");
    if (isBeforeStart) this.#keepForWords(Math.max(this.#wordsHeight, borderBoxSize[0].blockSize));
  });

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} frame
   * @param {HTMLElement} aside
   */
  constructor(host, frame, aside) {
    this.#host = host;
    this.#aside = aside;
    this.frame = frame;
    this.element = h("div", { class: "room" }, frame);
  }

  /** @param {typeof import("./page-slots.js").PageSlots} Slots */
  addSlots(Slots) {
    this.#slots = new Slots(this.element);
    this.#arrange();
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    // A change of layout resizes the element, which may not be done while its size is being reported.
    const observer = new ResizeObserver(() => requestAnimationFrame(this.#arrange));
    observer.observe(this.#host);
    signal.addEventListener("abort", () => observer.disconnect());
    signal.addEventListener("abort", () => this.#wordsObserver.disconnect());
    this.#measureWordsAnew();
    const followWindow = () => {
      delete this.element.dataset.hint;
      this.#measureWordsAnew();
      this.#arrange();
    };
    addEventListener("resize", followWindow, { signal });
    this.#arrange();
  }

  #arrange = () => {
    const width = this.#host.offsetWidth || innerWidth;
    // An iframe may be low on any screen, and lower than any phone until it is given its height.
    const mayTurn = this.#slots || Math.min(screen.width, screen.height) < 540;
    const isSideways = mayTurn && innerHeight < 500 && innerHeight > 240 && width >= 540;
    const layout = isSideways ? "sideways" : (this.#slots?.layoutFor(width) ?? (innerWidth < 540 ? "upright" : ""));
    this.element.className = `room ${layout} ${this.#slots ? "page" : ""}`;
    // A hint's own words may have made it as tall as the screen.
    if (this.frame.part.contains("expanded")) return;
    this.element.toggleAttribute("data-grows", !this.#slots && Math.abs(this.#host.offsetHeight - innerHeight) > 8);
  };

  #measureWordsAnew() {
    this.#keepForWords(0);
    // Observing afresh reports the height even if it stays the same.
    this.#wordsObserver.disconnect();
    if (this.#host.isConnected) this.#wordsObserver.observe(this.#aside);
  }

  /** @param {number} height */
  #keepForWords(height) {
    if (height !== this.#wordsHeight) this.element.style.setProperty("--kept", `${height}px`);
    this.#wordsHeight = height;
  }

  /** @param {import("../controller/types.js").Snapshot} snapshot */
  show(snapshot) {
    const { state, isStopped, puzzle, news } = snapshot;
    const { dataset } = this.element;
    if (news?.type === "new") this.#measureWordsAnew();
    const status = puzzle ? "puzzle" : isStopped ? "paused" : state.status;
    const shape = state.cols > state.rows ? "wide" : "square";
    this.#slots?.follow(snapshot);
    if (status !== dataset.status || shape !== dataset.shape) Object.assign(dataset, { status, shape });
  }

  /**
   * The heights at which a hint's words would leave the board still on an upright phone, the best place first: under the
   * board, or else over it, below the hint's cells or above them.
   * @param {import("../../board/board-view.js").BoardView} board
   * @param {import("../../engine/types.js").Coordinates[]} cells Those of all the hint's steps.
   * @param {HTMLElement} toolbar
   * @returns {Record<string, number> | undefined}
   */
  locateHint(board, cells, toolbar) {
    const { classList, dataset } = this.element;
    const hasMadeWay = this.frame.part.contains("expanded") && !dataset.hint;
    if (!classList.contains("upright") || "grows" in dataset || hasMadeWay) return;
    const floor = toolbar.getBoundingClientRect().top - 4;
    const under = floor - board.stage.getBoundingClientRect().bottom;
    if (board.geometry.pansX || board.geometry.pansY) return { under };
    // A number is read with its neighbours.
    const boxes = cells.map((cell) => board.cellRect(...cell));
    const below = floor - Math.max(...boxes.map((box) => box.bottom + box.height));
    const above = Math.min(...boxes.map((box) => box.top - box.height)) - this.frame.getBoundingClientRect().top;
    return { under, below, above };
  }

  /** @param {Record<string, number>} [places] From `locateHint`. If none has room for the words, the board makes way. */
  placeHint(places = {}) {
    const { dataset } = this.element;
    delete dataset.hint;
    const [name] = Object.entries(places).find(([, height]) => height >= this.#aside.offsetHeight + 6) ?? [];
    if (name) dataset.hint = name;
  }
}

/**
 * The height that a game would like, were it given any. Only the iframe's page asks, so the tag does not carry this.
 * @param {Layout} layout
 */
export function measure({ element, frame }) {
  const { className } = element;
  element.classList.remove("sideways");
  // Nothing may depend on the window's height, which follows this one.
  frame.style.cssText = "height: auto; max-height: none; --most: 99em";
  const { height } = frame.getBoundingClientRect();
  frame.style.cssText = "";
  element.className = className;
  return Math.ceil(height);
}
