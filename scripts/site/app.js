// Writes what a browser needs to install the page as an app: the icons, and a manifest for each language.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "./list-files.js";

/**
 * @param {string} source The folder of the icons, and of the manifest without its words.
 * @param {string} dist
 * @param {Record<string, Record<string, any>>} languages From `readLanguages`.
 */
export function shipApp(source, dist, languages) {
  for (const icon of listFiles(source, [".png", ".svg"])) copyFileSync(join(source, icon), join(dist, icon));
  const shared = JSON.parse(readFileSync(join(source, "app.webmanifest"), "utf8"));
  // Few browsers read `name_localized`, so the page links to the manifest of its language.
  for (const [lang, { shell, settings }] of Object.entries(languages)) {
    const words = { lang, name: shell.title, short_name: shell.title, description: settings.app_description };
    // No hash: an installed app looks for its manifest where it first found it.
    const name = lang === "en" ? "app.webmanifest" : `app-${lang}.webmanifest`;
    writeFileSync(join(dist, name), JSON.stringify({ ...words, ...shared }));
  }
}
