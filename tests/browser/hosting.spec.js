// The site on hosts that lose, change and replace its files, and as an app.

import { appendFileSync, cpSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { keepPublished } from "../../scripts/site/published.js";
import { readLanguages } from "../../scripts/site/words.js";
import { checkForUpdate, controlled, deploy, SCRIPTS, test, updatedScripts } from "./offline-support.js";
import { button, goTo, notices } from "./page-support.js";
import { expect, WALL } from "./support.js";

const offlineNote = (page) => page.locator(".offline");

/** Takes a file off the host, until the function that it gives is called. */
function withhold({ folder }, pattern) {
  const name = readdirSync(folder).find((name) => pattern.test(name));
  const file = join(folder, name);
  renameSync(file, `${file}.away`);
  return () => renameSync(`${file}.away`, file);
}

async function forceReload({ page, player }) {
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), session.send("Page.reload", { ignoreCache: true })]);
  await player.ready();
}

async function expectUpdate(page) {
  await Promise.all([page.waitForEvent("load"), button(notices(page), "Update").click()]);
  expect(await updatedScripts(page)).toEqual(SCRIPTS);
}

test("after a forced reload, a release waits for Update, which brings it @long", async ({ page, player, site }) => {
  await player.open();
  await controlled(page);
  await forceReload({ page, player });
  await controlled(page);
  await deploy(site);
  expect(await checkForUpdate(page)).toBe("installed");
  await expect(notices(page)).toContainText("A new version");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
  await expectUpdate(page);
});

test("a forced reload that brings the new release offers no update @long", async ({ page, player, site }) => {
  await player.open();
  await controlled(page);
  await deploy(site);
  await forceReload({ page, player });
  await controlled(page);
  await goTo(page, "you/settings");
  await expect(offlineNote(page)).toHaveText("Ready to play offline.");
  await expect(notices(page)).toBeEmpty();
});

test("a first visit that a release overtakes can update @long", async ({ page, player, site }) => {
  const restore = withhold(site, /^service-worker/);
  await player.open();
  restore();
  await deploy(site);
  await expectUpdate(page);
});

test("it installs without an icon, and from a host that adds to its pages", async ({ page, player, site }) => {
  const restore = withhold(site, /^icon-512/);
  appendFileSync(join(site.folder, "index.html"), "<!-- Served by a friendly host -->");
  await player.open();
  await controlled(page);
  await expect(notices(page)).toBeEmpty();
  restore();
  await goTo(page, "you/settings");
  await expect(offlineNote(page)).toHaveText("Ready to play offline.");
  await site.close();
  await player.open();
  expect((await player.call("reveal", 4, 4)).opened).toBeGreaterThan(0);
  expect(await page.evaluate(async () => (await fetch("icon-512.png")).ok)).toBe(true);
});

test("an install that fails is tried again, and the settings say how it stands", async ({ page, player, site }) => {
  const restore = withhold(site, /^learn-/);
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = async (script) => {
      const registration = await register(script);
      window.firstWorker ??= registration.installing;
      return registration;
    };
  });
  await player.open("#you/settings");
  await page.waitForFunction(() => window.firstWorker?.state === "redundant");
  await expect(offlineNote(page)).toHaveText("Not yet saved for offline play.");
  restore();
  await expect(offlineNote(page)).toHaveText("Ready to play offline.");
});

test("an embed that is open while a release is published still gets its hints", async ({ player, site }, testInfo) => {
  await player.open(`embed.html?layout=${WALL}`);
  await player.call("reveal", 0, 0);
  const next = testInfo.outputPath("next");
  cpSync(site.folder, next, { recursive: true, filter: (file) => !/-[0-9a-f]{8}\.\w+$/.test(file) });
  await keepPublished(site.url, next);
  rmSync(site.folder, { recursive: true });
  renameSync(next, site.folder);
  await player.call("hint");
  await expect(player.message).toContainText("Look at");
});

test("it is one app, with a name in each language", async ({ page, player, site }) => {
  const session = await page.context().newCDPSession(page);
  const installed = async () => {
    const { name, id } = (await session.send("Page.getAppManifest")).manifest;
    return { name, id };
  };
  await player.open("#you/settings");
  for (const [tag, { shell }] of Object.entries(readLanguages())) {
    await page.locator("#setting-language").selectOption(tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect.poll(installed, tag).toEqual({ name: shell.title, id: site.url });
  }
});
