// Writes what others show of the page: the icons and manifests of the installed app, and the preview in a chat.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "./list-files.js";

/** The picture that chats show for a link. No page loads it, so the offline copy leaves it out. */
export const PREVIEW = "preview.png";

/**
 * Most chats take only a whole address for the picture.
 * @param {string} html
 * @param {string | undefined} site Where the site will be published, if that is known.
 */
export function locatePreview(html, site) {
  if (!site) return html;
  const address = new URL(PREVIEW, site.replace(/\/?$/, "/"));
  return html.replace(`"${PREVIEW}"`, () => `"${address}"`);
}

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
