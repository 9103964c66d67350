// A server in front of the site. It does what WebDriver cannot: run a script before a page's own, and answer a route.

import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer } from "node:http";
import { listen } from "./in-page.js";

function blockServiceWorkers() {
  if (navigator.serviceWorker) navigator.serviceWorker.register = () => Promise.reject(new Error("blocked"));
}

/** @param {string} site Its address. */
export async function startFront(site) {
  const scripts = [`(${listen})()`, `(${blockServiceWorkers})()`];
  /** By file name, each a `contentType` and a `body`. */
  const routes = new Map();

  const answer = async (path) => {
    const routed = routes.get(path.split("/").at(-1));
    if (routed) return routed;
    const response = await fetch(new URL(site).origin + path);
    const body = Buffer.from(await response.arrayBuffer());
    return { status: response.status, contentType: response.headers.get("Content-Type"), body };
  };
  const withScripts = (html) => html.replace(/(?=<script)/, () => `<script>${scripts.join(";")}</script>`);
  const server = createServer(async ({ url }, response) => {
    const { status = 200, contentType, body } = await answer(url);
    response.writeHead(status, { "Content-Type": contentType, "Cache-Control": "no-store" });
    response.end(contentType.startsWith("text/html") ? withScripts(`${body}`) : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const url = Object.assign(new URL(site), { port: server.address().port }).href;
  return { url, scripts, routes, close: () => server.close().closeAllConnections() };
}
