// Fetches what is not in the script, in a page, a worker or Node. Whatever fails can be asked for again.

import { codedError } from "./errors.js";

/**
 * A wasm build that has started. The script at `worker` starts an instance of its own from `module`.
 * @template Rust
 * @typedef {{ rust: Rust, module: WebAssembly.Module, worker: URL }} Build
 */

/**
 * Makes a function that loads once however often it is called, and tries again after a failure.
 * @template T
 * @param {() => Promise<T>} load
 */
export function loadOnce(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/**
 * @param {string} reason The key of its translations.
 * @param {string} message
 * @param {unknown} [cause]
 * @param {URL} [url]
 */
export function loadFailure(reason, message, cause, url) {
  return Object.assign(codedError("load_failed", message, { reason, ...(url && { url: url.href }) }), { cause });
}

/** @param {URL} url */
export async function download(url) {
  try {
    // Node's fetch cannot read files. Unlike an import, this is invisible to bundlers.
    const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule("node:fs");
    if (files) return new Uint8Array(files.readFileSync(url));
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw loadFailure("download", `could not download ${url}`, cause, url);
  }
}

/**
 * @template {{ default(options: { module_or_path: WebAssembly.Module }): Promise<unknown> }} Rust
 * @param {Rust} rust Its glue.
 * @param {URL} url
 * @param {URL} worker
 * @returns {Promise<Build<Rust>>}
 */
export async function startBuild(rust, url, worker) {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  } catch (cause) {
    // Even an empty module fails, so the file is not to blame.
    throw globalThis.WebAssembly
      ? loadFailure("wasm_blocked", "WebAssembly is blocked: allow 'wasm-unsafe-eval' in script-src", cause, url)
      : loadFailure("wasm_missing", "WebAssembly is missing or switched off", cause, url);
  }
  // Streaming would save a millisecond, and refuse a file that is served under the wrong type.
  const module = await WebAssembly.compile(await download(url)).catch((cause) => {
    throw loadFailure("wasm_damaged", `could not compile ${url}`, cause, url);
  });
  await rust.default({ module_or_path: module });
  return { rust, module, worker };
}
