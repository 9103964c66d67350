// Picks a language, fetches it and fills in its strings.

import { download, loadFailure, loadOnce } from "../engine/loading.js";

/** @import { GameError } from "../engine/types.js" */

/** @typedef {string | { one?: string, other: string }} Phrase A plural goes by `count`, or else by its first value. */

/**
 * @template Strings
 * @typedef {{ english: Strings, others: Record<string, () => URL> }} Languages
 */

/** @type {Map<() => URL, () => Promise<object>>} Shared, so that many games fetch a language once. */
const loaders = new Map();

/** @param {() => URL} locate */
function loadStrings(locate) {
  const load = loaders.get(locate) ?? loadOnce(async () => new Response(await download(locate())).json());
  loaders.set(locate, load);
  return load();
}

/**
 * The first wish that we have, then the first of the browser's languages, then English.
 * @param {(string | null | undefined)[]} wishes
 */
export function matchLanguage(...wishes) {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const tags = Object.keys(LANGUAGE_NAMES);
  const matches = [...wishes, ...navigator.languages].map(
    (wish) => wish && (tags.find((tag) => tag === wish) ?? tags.find((tag) => base(tag) === base(wish))),
  );
  return matches.find(Boolean) || "en";
}

/**
 * A chance in whole percent, without the sign. Only a certainty reads 0 or 100.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1";
  return rounded === 100 && chance < 1 ? ">99" : `${rounded}`;
}

/** @param {string[]} sentences A full-width stop brings its own space. */
export const joinSentences = (sentences) => sentences.join(" ").replaceAll("。 ", "。");

/** @template {Record<string, Phrase>} Strings */
export class Translator {
  #languages;
  #strings;
  /** Made ahead, since the first one takes several milliseconds. */
  #plurals = new Intl.PluralRules("en");
  /** @type {Record<string, Phrase>} English strings that came with a later script. */
  #added = {};
  #wanted = "en";
  /** The language in use. */
  language = "en";

  /** @param {Languages<Strings>} languages */
  constructor(languages) {
    this.#languages = languages;
    this.#strings = languages.english;
  }

  get isLoading() {
    return this.#wanted !== this.language;
  }

  /**
   * Changes to a language once it has arrived, with English for any key that it lacks. A failure changes nothing.
   * @param {string} tag From `matchLanguage`.
   */
  async use(tag) {
    const { english, others } = this.#languages;
    this.#wanted = tag;
    try {
      const own = tag in others && (await loadStrings(others[tag]));
      if (tag !== this.#wanted) return;
      [this.language, this.#strings, this.#plurals] = [tag, { ...english, ...own }, new Intl.PluralRules(tag)];
    } catch (cause) {
      if (tag !== this.#wanted) return;
      this.#wanted = this.language;
      throw loadFailure("language_download", `could not load the language ${tag}`, cause);
    }
  }

  /** @param {string} key */
  has(key) {
    return key in this.#strings || key in this.#added;
  }

  /**
   * Takes the English of a section that loads late. Every other language has that section in its file already.
   * @template {Record<string, Phrase>} Late
   * @param {Late} english
   * @returns {(key: keyof Late, values?: Record<string, string | number>) => string}
   */
  adding(english) {
    this.#added = english;
    return /** @type {any} */ (this.text);
  }

  /**
   * @param {keyof Strings} key
   * @param {Record<string, string | number>} [values]
   */
  text = (key, values = {}) => {
    /** @type {Phrase} */
    let phrase = this.#strings[key] ?? this.#added[/** @type {string} */ (key)];
    if (typeof phrase !== "string") {
      const form = this.#plurals.select(Number(values.count ?? values[phrase.other.split(/[{}]/)[1]]));
      phrase = /** @type {Record<string, string>} */ (phrase)[form] ?? phrase.other;
    }
    return phrase.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
  };

  /**
   * An error as a sentence. The rules' English messages live in Rust, so English needs no entry for them.
   * @param {unknown} thrown
   */
  explain(thrown) {
    const { message, details } = /** @type {GameError} */ (thrown);
    const key = `error_${details?.reason}`;
    if (this.has(key)) return this.text(key, details);
    return `${message[0].toUpperCase()}${message.slice(1)}.`;
  }
}
