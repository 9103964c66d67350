// Writes the custom elements manifest, from which editors complete the tag's attributes, events and styles.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error Its declarations leave these exports out.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { ROOT } from "../setup/run.js";

const MODULE = "dist/mine-sweeper.js";

export function writeManifest() {
  // The class and its definition ship as one module.
  const source = readFileSync(join(ROOT, "www", "widget", "element.js"), "utf8");
  const bundled = `${source}\ncustomElements.define("mine-sweeper", MineSweeperElement);`;
  const manifest = create({ modules: [ts.createSourceFile(MODULE, bundled, ts.ScriptTarget.Latest, true)] });
  const [element] = manifest.modules[0].declarations;
  element.superclass = { name: "HTMLElement", package: "global:" };
  element.members = element.members.filter((/** @type {{ privacy?: string }} */ { privacy }) => privacy !== "private");
  // The analyzer leaves the quotes on a name such as "click-chord".
  for (const member of element.members) member.name = member.name.replaceAll('"', "");
  writeFileSync(join(ROOT, "types", "custom-elements.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
