// A static file server for development and tests.
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";

const HOST = "127.0.0.1";

/**
 * A temporary copy of a folder, with a .gz beside each file. sirv compresses nothing itself.
 * @param {string} folder
 */
function gzippedCopy(folder) {
  const copy = mkdtempSync(path.join(tmpdir(), "minesweeper-"));
  cpSync(folder, copy, { recursive: true });
  for (const name of readdirSync(copy, { recursive: true, encoding: "utf8" })) {
    const file = path.join(copy, name);
    if (statSync(file).isFile()) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  return copy;
}

/**
 * Serves `folder` on loopback, under the URL path `base`. Port 0 takes any free port.
 * Files may change while it runs, except with `gzip`, which serves them as they were at the start.
 * @param {{ folder: string, base?: string, port?: number, gzip?: boolean }} options
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} `url` includes `base` and ends in a slash.
 */
export async function serve({ folder, base = "/", port = 0, gzip = false }) {
  // Imported late, because `npm start` loads this file before set-up has installed the packages.
  const { default: sirv } = await import("sirv");
  const root = gzip ? gzippedCopy(folder) : folder;
  // With `dev`, it looks at the disk for each request.
  const sendFile = sirv(root, { dev: true, gzip });
  const prefix = path.posix.join("/", base, "/");

  const server = createServer((request, response) => {
    // Pages on other origins load the element's script and wasm.
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Cache-Control", "no-store");
    // sirv throws on a backward range and ignores a failed read. Either would end the process.
    delete request.headers.range;
    response.on("pipe", (file) => file.on("error", () => response.destroy()));

    const notFound = () => void response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    const url = request.url ?? "";
    const [pathname] = url.split("?");
    if (`${pathname}/` === prefix) {
      response.writeHead(302, { Location: url.replace(pathname, prefix) }).end();
    } else if (pathname.startsWith(prefix)) {
      request.url = url.replace(prefix, "/");
      sendFile(request, response, notFound);
    } else {
      notFound();
    }
  });

  await once(server.listen(port, HOST), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${HOST}:${address.port}${prefix}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      if (gzip) rmSync(root, { recursive: true });
    },
  };
}
