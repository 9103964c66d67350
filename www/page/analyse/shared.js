// Takes what another app has shared with this one, from where the service worker has left it.

import { SHARED_CACHE } from "../../common/shared-cache.js";
import { fileOfText } from "../shell/local-files.js";

const SHARED_PATH = "shared";

/** @returns {Promise<File | undefined>} It can be taken only once. */
export async function takeShared() {
  const cache = await caches.open(SHARED_CACHE);
  const response = await cache.match(SHARED_PATH);
  const form = await response?.formData();
  await cache.delete(SHARED_PATH);
  const file = form?.get("file");
  if (file instanceof File && file.name) return file;
  // Android puts a link in the text.
  const said = form?.get("url") || form?.get("text");
  return said ? fileOfText(said) : undefined;
}
