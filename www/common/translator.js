// The catalogue of words: picks a language, fetches it and fills in its strings.

import others from "languages";
import { download, loadFailure, loadOnce } from "../engine/loading.js";

/** @import { GameError } from "../engine/types.js" */

/**
 * @typedef {string | { other: string, [form: string]: string }} Phrase A plural goes by `count`, or else by its first
 *   value. Its forms are named as in `Intl.PluralRules`, or by one exact number: "one" also means 21 in Russian.
 */

/**
 * @template Sections
 * @typedef {(key: Sections extends unknown ? keyof Sections : never, values?: Values) => string} Text
 */

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, Phrase>} Each section comes with the code that uses it. Another language comes whole. */
const english = {};

/** @type {Record<string, () => Promise<Record<string, Phrase>>>} Shared, so that many games fetch a language once. */
const loaders = {};

/** @param {string} tag */
function loadStrings(tag) {
  loaders[tag] ??= loadOnce(async () => new Response(await download(others[tag]())).json());
  return loaders[tag]();
}

/** @param {string} wish A language tag, as well or as badly as people write them. */
function languageOf(wish) {
  const [base, ...parts] = wish.toLowerCase().split(/[-_.]/);
  if (base !== "zh") return base;
  // A script comes before a region, and outranks it.
  return /hant|tw|hk|mo/.test(parts.find((part) => /^(han[st]|tw|hk|mo)$/.test(part)) ?? "") ? "zh-Hant" : "zh-Hans";
}

/**
 * The first wish that we have, then the first of the browser's languages, then English.
 * @param {(string | null | undefined)[]} wishes
 */
export function matchLanguage(...wishes) {
  const tags = [...wishes, ...navigator.languages].map((wish) => languageOf(wish ?? ""));
  return tags.find((tag) => Object.hasOwn(LANGUAGE_NAMES, tag)) ?? "en";
}

/**
 * A chance in whole percent. Only a certainty reads 0 or 100.
 * @param {number} chance
 * @param {(whole: number) => string} [write]
 */
export function percent(chance, write = String) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return `<${write(1)}`;
  return rounded === 100 && chance < 1 ? `>${write(99)}` : write(rounded);
}

/** @param {(string | false | null | undefined)[]} sentences A full-width stop brings its own space. */
export const joinSentences = (sentences) =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？：]) /g, "$1");

/**
 * A whole number under 1,000 needs no formatter in any of our languages. The first one takes some 50 ms to make,
 * which the first board would wait for.
 * @param {string | number} value
 * @param {string} language
 */
const writeValue = (value, language) =>
  typeof value === "number" && !/^\d{1,3}$/.test(`${value}`) ? value.toLocaleString(language) : `${value}`;

/** @template Sections Those of the catalogue that its `text` takes. */
export class Translator {
  /** @type {Record<string, Phrase>} Those of the language in use, unless that is English. */
  #strings = {};
  /** Made ahead, since the first one takes several milliseconds. */
  #plurals = new Intl.PluralRules("en");
  /** @type {Intl.NumberFormat | undefined} */
  #shares;
  #wanted = "en";
  /** The language in use. */
  language = "en";

  /** @param {Sections} sections In English. */
  constructor(sections) {
    this.adding(sections);
  }

  get isLoading() {
    return this.#wanted !== this.language;
  }

  /**
   * Changes to a language once it has arrived, with English for any key that it lacks. A failure changes nothing.
   * @param {string} tag From `matchLanguage`.
   */
  async use(tag) {
    this.#wanted = tag;
    try {
      const own = tag in others ? await loadStrings(tag) : {};
      if (tag !== this.#wanted) return;
      this.language = tag;
      this.#strings = own;
      this.#plurals = new Intl.PluralRules(tag);
      this.#shares = undefined;
    } catch (cause) {
      if (tag !== this.#wanted) return;
      this.#wanted = this.language;
      throw loadFailure("language_download", `could not load the language ${tag}`, cause);
    }
  }

  /** @param {string} key */
  has(key) {
    return key in this.#strings || key in english;
  }

  /**
   * Takes the English of more sections.
   * @template {unknown[]} More
   * @param {More} sections
   * @returns {Text<More[number] | Sections>}
   */
  adding(...sections) {
    Object.assign(english, ...sections);
    return /** @type {any} */ (this.text);
  }

  /** @type {Text<Sections>} */
  text = (key, values = {}) => {
    let phrase = this.#strings[/** @type {string} */ (key)] ?? english[/** @type {string} */ (key)];
    if (typeof phrase !== "string") {
      const count = Number(values.count ?? values[phrase.other.split(/[{}]/)[1]]);
      phrase = phrase[count] ?? phrase[this.#plurals.select(count)] ?? phrase.other;
    }
    return phrase.replace(/\{(\w+)\}/g, (_, name) => writeValue(values[name], this.language));
  };

  /** @param {number} chance */
  percent = (chance) => {
    const shares = (this.#shares ??= new Intl.NumberFormat(this.language, { style: "percent" }));
    return percent(chance, (whole) => shares.format(whole / 100));
  };

  /** @param {number} ms As seconds, cut short as a clock does. Milliseconds are for those who ask for figures. */
  tenths = (ms) => (Math.floor(ms / 100) / 10).toLocaleString(this.language, { minimumFractionDigits: 1 });

  /**
   * An error as a sentence. The rules' English messages live in Rust, so English needs no entry for them.
   * @param {unknown} thrown
   */
  explain(thrown) {
    const { message, details } = /** @type {GameError} */ (thrown);
    const text = /** @type {Text<typeof english>} */ (this.text);
    const key = [`error_${details?.reason}`, "error_unexpected"].find((name) => this.has(name));
    if (!key) return `${message[0].toUpperCase()}${message.slice(1)}.`;
    // Some values are English words, such as the part of a file that is damaged.
    const values = Object.entries(details ?? {}).map(([name, value]) => {
      const term = `term_${name}_${value}`;
      return [name, this.has(term) ? text(term) : value];
    });
    return text(key, Object.fromEntries(values));
  }
}
