// The element leaves its host alone, and puts up with whatever the host does to it.

import { test } from "./embed-support.js";
import { expect, holdWorkers, longUnless, Player, STATES, WALL } from "./support.js";

const GAME = `<mine-sweeper layout="${WALL}"></mine-sweeper>`;

test("it takes no focus, scroll or keys uninvited", async ({ page, player, visit }) => {
  await visit(`<input><div style="height: 3000px"></div>${GAME}`);
  await page.locator("input").first().focus();
  await player.ready();
  await player.play([
    ["reveal", 0, 0],
    ["hint"],
    ["hint"],
    ["pause"],
    ["resume"],
    ["undo"],
    ["newGame"],
    ...STATES.lost,
  ]);
  await player.painted();
  await page.keyboard.type("fhup g");
  expect(await page.evaluate(() => [document.activeElement.value, scrollY])).toEqual(["fhup g", 0]);

  await page.evaluate(() => document.activeElement.blur());
  await player.press("F2", "u", "ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await player.state()).status).toBe("lost");
});

test("the wheel over a board that fits scrolls the page", async ({ page, player, visit }) => {
  await visit(`${GAME}<div style="height: 3000px"></div>`);
  await player.ready();
  await player.painted();
  await player.hover(1, 1);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});

test("it sets no globals, stores nothing and adds nothing to the document", async ({ page, visit, baseURL }) => {
  await visit("<body></body>", { script: false });
  const [before, after] = await page.evaluate(async (script) => {
    const traces = async () => ({
      globals: Reflect.ownKeys(window).map(String),
      stored: [
        localStorage.length,
        sessionStorage.length,
        document.cookie,
        await indexedDB.databases(),
        await caches.keys(),
      ],
      document: [document.documentElement.outerHTML, document.adoptedStyleSheets.length],
    });
    const before = await traces();
    await import(script);
    const game = document.body.appendChild(document.createElement("mine-sweeper"));
    await game.newGame({ level: "expert", no_guess: true });
    await game.reveal(8, 8);
    await game.hint();
    game.remove();
    await new Promise(requestAnimationFrame);
    return [before, await traces()];
  }, `${baseURL}mine-sweeper.js`);
  expect(after).toEqual(before);
});

test("twenty share one download and stay independent", async ({ page, visit, baseURL }) => {
  const requests = [];
  page.on("request", (request) => request.url().startsWith(baseURL) && requests.push(request.url()));
  await visit(GAME.repeat(20));
  const players = (await page.locator("mine-sweeper").all()).map((element) => new Player(page, element));
  await players[0].play(STATES.won);
  await players[19].play(STATES.lost);
  await players[1].click(0, 0);
  const states = await Promise.all(players.map((player) => player.state()));
  expect(states.map(({ status }) => status)).toEqual(["won", "playing", ...Array(17).fill("ready"), "lost"]);
  expect(requests).toHaveLength(2);
});

test("moving it keeps its game, at once or after a while", async ({ page, player, visit }) => {
  await visit(`${GAME}<main></main>`);
  await player.ready();
  await player.play(STATES.playing);
  const state = await player.state();
  await player.element.evaluate((game) => document.querySelector("main").append(game));
  expect(await player.summary()).toMatchObject({ paused: false });
  await player.element.evaluate(async (game) => {
    game.remove();
    await new Promise(requestAnimationFrame);
    document.body.prepend(game);
  });
  expect(await player.state()).toEqual(state);
  await player.painted();
  await player.clear(WALL);
  await expect(page.getByText("You won")).not.toHaveCount(0);
});

/** Keeps the page's pending timers and frames in `window.pending`. */
function trackTimers() {
  window.pending = new Set();
  for (const [start, stop] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (callback, delay) => {
      const id = begin((time) => (start === "setInterval" || window.pending.delete(start + id), callback(time)), delay);
      window.pending.add(start + id);
      return id;
    };
    window[stop] = (id) => (window.pending.delete(start + id), end(id));
  }
}

test("removing it in mid-press leaves no timer, listener or worker", async ({ page, visit }) => {
  const workers = await holdWorkers(page);
  await visit("<body></body>");
  const devtools = await page.context().newCDPSession(page);
  const listeners = async () => {
    const types = [];
    for (const expression of ["window", "document"]) {
      const { objectId } = (await devtools.send("Runtime.evaluate", { expression })).result;
      const { listeners } = await devtools.send("DOMDebugger.getEventListeners", { objectId });
      types.push(...listeners.map(({ type }) => type));
    }
    return types;
  };
  // The first locator installs Playwright's own listeners.
  await page.locator("body").evaluate(trackTimers);
  const before = await listeners();
  await page.evaluate(() => {
    document.body.innerHTML =
      '<mine-sweeper rows="100" cols="100" mines="2000" no-guess seed="1" storage-key="a" odds>';
  });
  const player = new Player(page);
  await player.ready();
  await player.element.evaluate((game) => void game.reveal(50, 50));
  await player.hover(1, 1);
  await page.mouse.down();
  expect((await listeners()).length).toBeGreaterThan(before.length);
  await expect.poll(workers.counts).toMatchObject({ started: 1, ended: 0 });
  await player.element.evaluate((game) => game.remove());
  expect(await page.evaluate(() => [...window.pending])).toEqual([]);
  expect(await listeners()).toEqual(before);
  expect(await workers.counts()).toMatchObject({ started: 1, ended: 1 });
});

test("removing it in mid-game leaves no timer", async ({ page, visit }) => {
  await visit("<body></body>");
  await page.locator("body").evaluate(trackTimers);
  await page.evaluate(() => (document.body.innerHTML = '<mine-sweeper level="expert" storage-key="a" odds>'));
  const player = new Player(page);
  await player.call("reveal", 8, 8);
  expect(await page.evaluate(() => window.pending.size)).toBeGreaterThan(0);
  await player.element.evaluate((game) => game.remove());
  expect(await page.evaluate(() => [...window.pending])).toEqual([]);
});

test("adding and removing them does not grow memory @long", async ({ page, visit }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => (window.instance = await instantiate(...args));
  });
  await visit("<body></body>");
  const churn = (count) =>
    page.evaluate(async (count) => {
      window.removed = [];
      for (let index = 0; index < count; index++) {
        const game = document.createElement("mine-sweeper");
        for (const side of ["rows", "cols"]) game.setAttribute(side, 120);
        document.body.append(game);
        // Some go before they are ready, as under React's strict mode.
        if (index % 2) await game.reveal(0, 0);
        if (index % 10 === 1) await new Promise(requestAnimationFrame);
        game.remove();
        await game.ready;
        window.removed.push(new WeakRef(game));
      }
      return window.instance.exports.memory.buffer.byteLength;
    }, count);
  const settled = await churn(10);
  expect(await churn(60)).toBe(settled);
  const survivors = async () => {
    await page.requestGC();
    return page.evaluate(() => window.removed.filter((game) => game.deref()).length);
  };
  await expect.poll(survivors).toBe(0);
});

test("loading the script twice is harmless", async ({ page, player, visit, baseURL }) => {
  await visit(GAME);
  await player.ready();
  await player.call("reveal", 0, 0);
  const isTheSameClass = await page.evaluate(
    async (script) => document.querySelector("mine-sweeper") instanceof (await import(script)).MineSweeperElement,
    `${baseURL}mine-sweeper.js?again`,
  );
  expect(isTheSameClass).toBe(true);
  await player.clear(WALL);
  expect((await player.state()).status).toBe("won");
});

test("attributes change before, during and after loading", async ({ page, player, visit }) => {
  const request = new Promise((held) => page.route("**/*.wasm", held));
  await visit('<mine-sweeper level="intermediate"></mine-sweeper>');
  await player.call("setAttribute", "level", "expert");
  await (await request).continue();
  expect(await player.state()).toMatchObject({ cols: 30, mines: 99 });
  // Alone, the first change would leave too many mines.
  await player.element.evaluate((game) => ["rows", "cols", "mines"].forEach((name) => game.setAttribute(name, 3)));
  expect(await player.state()).toMatchObject({ rows: 3, cols: 3, mines: 3 });
  await player.element.evaluate((game) => game.getAttributeNames().forEach((name) => game.removeAttribute(name)));
  expect(await player.state()).toMatchObject({ rows: 9, mines: 10 });
});

for (const [name, value] of Object.entries({
  level: "<b>hard</b>",
  rows: "0",
  cols: "wide",
  mines: "81",
  "first-click": "lucky",
  layout: "..x",
  theme: "pink",
  "hold-time": "5",
})) {
  test(`${name}="${value}" is explained, at the start and later, and the game goes on${longUnless(["level", "mines", "theme"].includes(name))}`, async ({
    page,
    player,
    visit,
  }) => {
    await page.addInitScript(() => {
      window.heard = [];
      addEventListener("game-error", ({ detail }) => window.heard.push(detail));
    });
    await visit(`<mine-sweeper seed="1" ${name}="${value}"></mine-sweeper>`);
    await expect(player.message).toContainText(value);
    await player.call("removeAttribute", name);
    await expect(player.message).not.toContainText(value);
    const state = await player.call("reveal", 4, 4);
    await player.call("setAttribute", name, value);
    await expect(player.message).toContainText(value);
    expect(await player.state()).toEqual(state);
    const error = { code: "invalid_option", message: expect.stringContaining(value) };
    expect(await page.evaluate(() => window.heard)).toEqual([error, error]);
  });
}
