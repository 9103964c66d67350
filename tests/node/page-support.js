// What the build and a browser give the page's data layer, for those of its modules that need no DOM.

import { readFileSync } from "node:fs";
import "./controller-support.js";

export const { rust } = await (await import("../../www/engine/full.js")).loadFull();
globalThis.KINDS = rust.kinds_on_offer();

export const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/storage/${name}.json`, import.meta.url), "utf8"));
