// Gives the browser specs a `page` and a `context` in a browser that only WebDriver can drive.

import { test as base } from "@playwright/test";
import { startBrowser, whyMissing } from "../webdriver.js";
import { whySkipped } from "../skipped.js";
import { Context, Session } from "./context.js";
import { startFront } from "./front.js";

export { expect } from "./expect.js";

let testsRun = 0;

export const test = base.extend({
  engine: ["", { option: true, scope: "worker" }],
  session: [
    async ({ engine }, use) => {
      if (whyMissing(engine)) return use(null);
      const { send, stop } = await startBrowser(engine);
      await use(new Session(send));
      await stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  context: async ({ engine, session, baseURL, serviceWorkers }, use, testInfo) => {
    const reason = whyMissing(engine) || whySkipped(engine, testInfo.title);
    if (reason) console.log(`Skipped in ${engine}: ${reason}`);
    testInfo.skip(Boolean(reason), reason);

    // A service worker checks each file's hash, so its site must arrive as it is.
    const front = serviceWorkers === "block" ? await startFront(baseURL) : undefined;
    const address = new URL(front?.url ?? baseURL);
    // Tests share a browser, and an origin of its own gives each one empty storage.
    address.hostname = `test-${++testsRun}.localhost`;
    const context = new Context(session, address, front);
    await use(context);
    await context.close();
  },
  page: async ({ context }, use) => use(await context.newPage()),
});
