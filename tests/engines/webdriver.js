// Just enough of a WebDriver client. Playwright cannot drive a stock WebKit, and its BiDi channel for a stock Firefox
// sends commands that Firefox 157 does not know.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { findFirefox, hasWebKit } from "../../scripts/setup/browsers.js";
import { which } from "../../scripts/setup/run.js";

export const ENGINES = {
  Firefox: {
    isInstalled: Boolean(findFirefox() && which("geckodriver")),
    driver: "geckodriver",
    // Its second port is a fixed one otherwise, which two browsers cannot share.
    args: ["--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    isInstalled: hasWebKit(),
    driver: "WebKitWebDriver",
    needsScreen: true,
    // On a virtual screen the compositor runs on Mesa's software OpenGL, which in 22.3 reads freed memory while a canvas
    // draws images. That crashes a page now and then, and one load in six with MALLOC_PERTURB_=165.
    variables: { GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  },
};

/** Why an engine's tests are skipped, if they are. */
export const whyMissing = (name) =>
  !ENGINES[name].isInstalled && `${name} or its driver is missing: run npm test -- --engines`;

/** The tests have their own time limits. */
const TIMEOUTS = { script: 600_000 };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a virtual screen, and gives its name. */
async function startScreen(children) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  children.push(screen);
  return `:${`${await once(screen.stdout, "data")}`.trim()}`;
}

/** @returns `send`, which gives the browser's session one command, and `stop`. */
export async function startBrowser(name) {
  const { driver, args = [], capabilities, needsScreen, variables } = ENGINES[name];
  const children = [];
  const env = { ...process.env, ...variables, ...(needsScreen && { DISPLAY: await startScreen(children) }) };
  const port = await freePort();
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session = "";
  const stop = async () => {
    if (session) await Promise.race([request("DELETE", session).catch(() => {}), sleep(10_000, null, { ref: false })]);
    for (const child of children) child.kill();
  };

  const server = spawn(driver, [`--port=${port}`, ...args], { env, stdio: "ignore" });
  children.push(server);
  try {
    while (!(await request("GET", "/status").catch(() => false))) {
      if (server.exitCode !== null) throw new Error(`${driver} ended with code ${server.exitCode}`);
      await sleep(100);
    }
    const alwaysMatch = { ...capabilities, timeouts: TIMEOUTS };
    session = `/session/${(await request("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }
  return { send: (command, body, method = "POST") => request(method, `${session}/${command}`, body), stop };
}
