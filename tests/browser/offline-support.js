// Hosts a copy of the site, which a test may change.

import { appendFileSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { serve } from "../../scripts/serve.js";
import { ROOT } from "../../scripts/setup/run.js";
import { stampRelease } from "../../scripts/site/offline.js";
import { test as base } from "./support.js";

/** Each test has its own copy of the site, on its own server. */
export const test = base.extend({
  serviceWorkers: "allow",
  site: async ({ browserName }, use, testInfo) => {
    const folder = testInfo.outputPath(`site-${browserName}`);
    cpSync(join(ROOT, "dist"), folder, { recursive: true });
    const server = await serve({ folder, base: "/games/minesweeper/" });
    let closing;
    const close = () => (closing ??= server.close());
    await use({ folder, url: server.url, close });
    await close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

export const SCRIPTS = ["first-theme.js", readdirSync(join(ROOT, "dist")).find((name) => /^page-\w+\.js$/.test(name))];

/** Deploys a release whose scripts announce themselves. */
export async function deploy({ folder }) {
  for (const name of SCRIPTS) appendFileSync(join(folder, name), `\n(globalThis.updated ??= []).push("${name}");`);
  const file = join(folder, "service-worker.js");
  rmSync(file);
  await build({
    input: join(ROOT, "www", "service-worker", "main.js"),
    transform: { define: { RELEASE: JSON.stringify(stampRelease(folder)) } },
    output: { file, format: "iife" },
  });
}

export const updatedScripts = (page) => page.evaluate(() => globalThis.updated ?? []);

/** Resolves to the state in which the new worker's install ends. */
export function checkForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const ended = new Promise((done) =>
      registration.addEventListener("updatefound", () =>
        registration.installing.addEventListener("statechange", ({ target }) => done(target.state)),
      ),
    );
    await registration.update();
    return ended;
  });
}

export const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
