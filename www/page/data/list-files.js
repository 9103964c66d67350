// Lists every file among the files and folders that a player has brought.

/**
 * @import { Brought } from "../shell/local-files.js"
 * @typedef {{ path: string, open: () => Promise<File> }} Listed Its path starts at the folder that was brought.
 */

/** What systems and tools leave in folders. */
const LITTER = /^(\..*|__MACOSX|(eh)?thumbs\.db|desktop\.ini|Icon\r)$/is;

/** @param {File} file */
function listFile(file) {
  const path = file.webkitRelativePath || file.name;
  // The folder that the player chose may itself be a hidden one.
  const names = file.webkitRelativePath ? path.split("/").slice(1) : [path];
  return names.some((name) => LITTER.test(name)) ? [] : [{ path, open: async () => file }];
}

/** @param {FileSystemDirectoryEntry} folder */
async function readEntries(folder) {
  const reader = folder.createReader();
  const entries = [];
  // A call gives at most 100.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

/**
 * @param {FileSystemEntry} entry
 * @param {AbortSignal} signal
 * @returns {Promise<Listed[]>}
 */
async function listEntry(entry, signal) {
  const path = entry.fullPath.replace(/^\//, "");
  if (signal.aborted) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [{ path, open: () => new Promise((resolve, reject) => file.file(resolve, reject)) }];
  }
  try {
    const entries = await readEntries(/** @type {FileSystemDirectoryEntry} */ (entry));
    const wanted = entries.filter(({ name }) => !LITTER.test(name));
    return (await Promise.all(wanted.map((inner) => listEntry(inner, signal)))).flat();
  } catch (error) {
    // It is then named among the files that could not be read.
    return [{ path, open: () => Promise.reject(error) }];
  }
}

/**
 * @param {Brought[]} brought
 * @param {AbortSignal} signal
 * @returns {Promise<Listed[]>} In the order of their paths.
 */
export async function listFiles(brought, signal) {
  const lists = await Promise.all(
    brought.map((item) => (item instanceof File ? listFile(item) : listEntry(item, signal))),
  );
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return lists.flat().sort((a, b) => compare(a.path, b.path));
}
