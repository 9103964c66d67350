// An embed gets the page's layouts on a phone, and stays stacked on a desktop.

import { framedPlayer, test } from "./embed-support.js";
import { button } from "./page-support.js";
import { expect, longUnless, PHONE } from "./support.js";

const HEAD = '<meta name="viewport" content="width=device-width, initial-scale=1"><style>body { margin: 0 }</style>';
const FOLLOW_HEIGHT = `<script>
  heights = [];
  onmessage = ({ data }) => {
    if (data.type !== "resize") return;
    heights.push(data.detail.height);
    document.querySelector("iframe").style.height = data.detail.height + "px";
  };
</script>`;

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });
const DESKTOP = { viewport: { width: 1280, height: 720 } };

/** By where the toolbar and the words lie. */
async function layoutOf(player) {
  const boxOf = (part) => player.element.locator(`[part~=${part}]`).boundingBox();
  await player.painted();
  const [toolbar, stage, aside] = await Promise.all(["toolbar", "stage", "aside"].map(boxOf));
  if (Math.min(toolbar.x, aside.x) >= stage.x + stage.width) return "sideways";
  if (toolbar.y >= stage.y + stage.height) return "upright";
  return toolbar.y + toolbar.height <= stage.y && aside.y >= stage.y + stage.height ? "stacked" : "none";
}

const iframe = (baseURL, query, style) =>
  `<iframe src="${baseURL}embed.html?${query}" style="display: block; width: 100%; border: 0; ${style}"></iframe>`;

/** Each shows a board of a level, and gives its player. */
const EMBEDS = {
  "embed.html": async ({ player }, level) => {
    await player.open(`embed.html?level=${level}&no-guess&seed=1`);
    return player;
  },
  "an iframe as high as the screen": async ({ player, visit, baseURL }, level) => {
    await visit(HEAD + iframe(baseURL, `level=${level}&no-guess&seed=1`, "height: 100vh"), { script: false });
    return framedPlayer(player);
  },
  "a plain tag": async ({ player, visit }, level) => {
    await visit(`${HEAD}<mine-sweeper level="${level}" no-guess seed="1"></mine-sweeper>`);
    await player.ready();
    return player;
  },
};

for (const [layout, screen] of [
  ["upright", phone(360, 700)],
  ["upright", phone(320, 568)],
  ["sideways", phone(700, 360)],
  ["stacked", DESKTOP],
]) {
  test.describe(`at ${screen.viewport.width} x ${screen.viewport.height}${longUnless(screen.viewport.width === 360)}`, () => {
    test.use({ ...screen, reducedMotion: "reduce" });

    for (const [name, show] of Object.entries(EMBEDS)) {
      test(`${name} is ${layout}, with a hint's words in sight`, async ({ player, visit, baseURL }) => {
        for (const level of ["beginner", "expert"]) {
          const guest = await show({ player, visit, baseURL }, level);
          await guest.call("reveal", 4, 4);
          await expect.poll(() => layoutOf(guest), level).toBe(layout);
          await button(guest.element, "Hint").click();
          for (const words of [/Look at|Count/, /\(1\/\d+\)/]) {
            const said = guest.message.getByRole("status");
            await expect(said).toContainText(words);
            await expect(said, level).toBeInViewport({ ratio: 0.99 });
            await expect(button(guest.element, "Hide hint")).toBeInViewport({ ratio: 0.99 });
            await guest.call("hint");
          }
        }
      });
    }

    test("an iframe that follows the game's height soon hears no more of it @long", async ({
      page,
      player,
      visit,
      baseURL,
    }) => {
      const heights = () => page.evaluate(() => window.heights);
      const expectToSettle = async (what) => {
        for (let frames = 0; frames < 10; frames++) await guest.painted();
        const settled = await heights();
        for (let frames = 0; frames < 10; frames++) await guest.painted();
        expect(await heights(), what).toEqual(settled);
        expect(settled.length, `${what}: ${settled}`).toBeLessThanOrEqual(3);
        const overflow = await guest.element.evaluate(() => document.documentElement.scrollHeight - innerHeight);
        expect(overflow, what).toBe(0);
        await page.evaluate(() => (window.heights = []));
      };
      await visit(HEAD + FOLLOW_HEIGHT + iframe(baseURL, "seed=1", "height: 150px"), { script: false });
      const guest = await framedPlayer(player);
      await expectToSettle("the first board");
      for (const options of [{ level: "expert" }, { rows: 5, cols: 9, mines: 9 }, { level: "beginner" }]) {
        await guest.play([
          ["newGame", { ...options, no_guess: true, seed: 1 }],
          ["reveal", 4, 4],
        ]);
        await expectToSettle(JSON.stringify(options));
        await guest.call("hint");
        await expectToSettle(`a hint on ${JSON.stringify(options)}`);
        const [words, frame] = [await guest.message.boundingBox(), await page.locator("iframe").boundingBox()];
        expect(words.y + words.height).toBeLessThanOrEqual(frame.y + frame.height);
        await guest.call("hint");
        await expectToSettle(`its next step on ${JSON.stringify(options)}`);
        const hidden = await guest.element.locator(".aside").evaluate((box) => box.scrollHeight - box.clientHeight);
        expect(hidden, "the words that need scrolling").toBe(0);
      }
    });
  });
}

test.describe("among a host's text on an upright phone", () => {
  test.use(phone(320, 568));

  for (const level of ["beginner", "expert"]) {
    test(`a hint does not move the toolbar at ${level}`, async ({ player }) => {
      await player.host(`level="${level}" no-guess seed="1"`);
      await player.call("reveal", 4, 4);
      const toolbar = player.element.locator("[part=toolbar]");
      const place = () => player.painted().then(() => toolbar.evaluate(({ offsetTop }) => offsetTop));
      const before = await place();
      await player.call("hint");
      expect(await place()).toBe(before);
    });
  }
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("a low iframe stays stacked", async ({ player, visit, baseURL }) => {
    await visit(HEAD + iframe(baseURL, "rows=4&cols=9&mines=5", "height: 386px"), { script: false });
    expect(await layoutOf(await framedPlayer(player))).toBe("stacked");
  });
});

test.describe("on a phone's side", () => {
  test.use(phone(700, 360));

  test("the host's font size does not change the layout", async ({ page, player, visit }) => {
    await EMBEDS["a plain tag"]({ player, visit }, "expert");
    await player.painted();
    const before = await player.element.locator("[part~=toolbar]").boundingBox();
    await page.addStyleTag({ content: "html { font-size: 10px }" });
    expect(await player.element.locator("[part~=toolbar]").boundingBox()).toEqual(before);
  });
});
