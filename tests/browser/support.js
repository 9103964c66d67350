import process from "node:process";

// In Firefox and WebKit the same specs get a stand-in for Playwright's page, which speaks WebDriver.
const { test: base, expect } = await (process.env.MINESWEEPER_TEST_ENGINES
  ? import("../engines/adapter/fixtures.js")
  : import("@playwright/test"));

export { expect };

/** Ends the title of a test that is repeated on several screens, or in several themes or languages. CI runs them all. */
export const longUnless = (runsEveryTime) => (runsEveryTime ? "" : " @long");

export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** A wall of mines splits it, so no single click wins. */
export const WALL = "..*.../..*.../..*.../......";

/** Drives one <mine-sweeper> as a player does. */
export class Player {
  #isAlone;

  /** @param element A locator, unless it is the page's only one. */
  constructor(page, element) {
    this.page = page;
    this.element = element ?? page.locator("mine-sweeper");
    this.#isAlone = !element;
  }

  /** As `element.evaluate`, which takes three times the work, and so is left to wait for the element or to refuse two. */
  async #ask(work, argument) {
    const direct = `const games = document.querySelectorAll("mine-sweeper");
      return games.length === 1 && Promise.all([(${work})(games[0], argument)]);`;
    const answers = this.#isAlone && (await this.page.evaluate(new Function("argument", direct), argument));
    return answers ? answers[0] : this.element.evaluate(work, argument);
  }

  async open(query = "") {
    await this.page.goto(`./${query}`);
    await this.ready();
  }

  /**
   * Opens a bare page that holds only the element, and that survives a reload.
   * @param {string} attributes As HTML.
   */
  async host(attributes = "", { before = "", after = "" } = {}) {
    const body = `<!doctype html><meta charset="utf-8"><title>Host</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <script type="module" src="mine-sweeper.js"></script>
      <main>${before}<mine-sweeper ${attributes}></mine-sweeper>${after}</main>`;
    await this.page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
    await this.open("host.html");
    await this.painted();
  }

  /** @param calls Each a method's name and its arguments. */
  async play(calls) {
    for (const call of calls) await this.call(...call);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits for the picture, and for the labels and effects that follow it. */
  painted() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
    );
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Whether the middle of a cell is on screen, with nothing over it. */
  async sees(row, col) {
    return this.#ask(
      (game, { x, y }) => Boolean(game.shadowRoot.elementFromPoint(x, y)?.closest("[role=grid]")),
      await this.centre(row, col),
    );
  }

  ready() {
    return this.#ask((game) => customElements.whenDefined("mine-sweeper").then(() => game.ready));
  }

  call(method, ...args) {
    return this.#ask((game, [method, args]) => game[method](...args), [method, args]);
  }

  /** The board state, once every earlier input has been played. */
  state() {
    return this.#ask((game) => game.save().then(() => game.state));
  }

  summary() {
    return this.#ask((game) => game.save().then(() => game.summary));
  }

  async cells() {
    return (await this.state()).cells;
  }

  centre(row, col) {
    return this.#ask(
      (game, cell) => {
        const { x, y, width, height } = game.cellRect(...cell);
        return { x: x + width / 2, y: y + height / 2 };
      },
      [row, col],
    );
  }

  async hover(row, col) {
    const { x, y } = await this.centre(row, col);
    await this.page.mouse.move(x, y);
  }

  async click(row, col, button = "left") {
    const { x, y } = await this.centre(row, col);
    await this.page.mouse.click(x, y, { button });
  }

  /** Clicks every safe cell of a layout that is still covered. */
  async clear(layout, open = (row, col) => this.click(row, col)) {
    for (const [row, line] of layout.split("/").entries()) {
      for (const [col, cell] of [...line].entries()) {
        if (cell === "." && (await this.cells())[row][col] === "#") await open(row, col);
      }
    }
  }

  /** A cell's pixels on the canvas, as RGBA numbers. */
  async pixels(row, col) {
    // As text, since Playwright sends a list number by number.
    const text = await this.#ask(
      async (game, cell) => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const canvas = game.shadowRoot.querySelector("canvas");
        const [box, rect] = [canvas.getBoundingClientRect(), game.cellRect(...cell)];
        const area = [rect.x - box.x, rect.y - box.y, rect.width, rect.height];
        const scaled = area.map((length) => Math.round((length * canvas.width) / box.width));
        return canvas
          .getContext("2d")
          .getImageData(...scaled)
          .data.join();
      },
      [row, col],
    );
    return text.split(",").map(Number);
  }

  get grid() {
    return this.element.getByRole("grid");
  }

  get announcement() {
    return this.element.locator("[aria-live=polite]");
  }

  /** The label of the cell that a screen reader is on. */
  async cursor() {
    await this.painted();
    return this.grid.evaluate((grid) => grid.ariaActiveDescendantElement?.ariaLabel);
  }

  get message() {
    return this.element.locator("[part=message]");
  }
}

/** Real touches, which pass through the browser's own gesture handling. */
export class Fingers {
  static async on(page) {
    return Object.assign(new Fingers(), { page, session: await page.context().newCDPSession(page) });
  }

  #send(type, points) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param points Every finger that is now down. */
  down(...points) {
    this.points = points;
    return this.#send("touchStart", points);
  }

  /** @param offsets One [x, y] for each finger. */
  async slide(...offsets) {
    const from = this.points;
    for (const share of [0.25, 0.5, 0.75, 1]) {
      this.points = from.map(({ x, y }, id) => ({ x: x + offsets[id][0] * share, y: y + offsets[id][1] * share }));
      await this.#send("touchMove", this.points);
    }
  }

  up() {
    return this.#send("touchEnd", []);
  }

  async tap(point) {
    await this.down(point);
    await this.up();
  }
}

/** Stops the page's timers, so that only the test moves time on. */
export async function freezeTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Keeps every job from its worker until `release`, so that a test can act while one is under way. */
export async function holdWorkers(page) {
  await page.addInitScript(() => {
    const held = [];
    window.workers = { started: 0, ended: 0, holding: true };
    window.releaseWorkers = () => {
      window.workers.holding = false;
      for (const send of held.splice(0)) send();
    };
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        window.workers.started++;
      }
      postMessage(message) {
        if (window.workers.holding) held.push(() => super.postMessage(message));
        else super.postMessage(message);
      }
      terminate() {
        window.workers.ended++;
        super.terminate();
      }
    };
  });
  return {
    release: () => page.evaluate(() => window.releaseWorkers()),
    counts: () => page.evaluate(() => window.workers),
  };
}

/** Puts the game of `WALL` in each state of its life. */
export const STATES = {
  "ready with a flag": [["toggleFlag", 0, 2]],
  playing: [
    ["reveal", 0, 0],
    ["toggleFlag", 0, 2],
  ],
  paused: [["reveal", 0, 0], ["pause"]],
  won: [
    ["reveal", 0, 0],
    ["reveal", 0, 5],
    ["reveal", 3, 2],
  ],
  lost: [
    ["reveal", 0, 0],
    ["reveal", 0, 2],
  ],
};

/** Fails any test during which the page throws. */
export const test = base.extend({
  player: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
  fingers: async ({ page }, use) => use(await Fingers.on(page)),
});
