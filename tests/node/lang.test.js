import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import initFiles, { read_file } from "../../dist/files.js";
import { matchLanguage, readLanguage, TAGS, translatorFor } from "./languages.js";

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const formsOf = (phrase) => (typeof phrase === "string" ? { other: phrase } : phrase);
const entriesOf = (language) =>
  Object.entries(language).flatMap(([section, phrases]) =>
    section === "name" ? [] : Object.entries(phrases).map(([key, phrase]) => [`${section}.${key}`, formsOf(phrase)]),
  );

const english = new Map(entriesOf(readLanguage("en")));
// The rules word their errors in English themselves, and a Rust test checks these against them.
const errors = entriesOf({ errors: readLanguage("zh-Hans").errors });
/** Names that are the same in every language: formats, keys, options, headers and the like. */
const NAMES = new RegExp(
  [
    "\\{\\w+\\}|WebAssembly|Uint8Array|Metasweeper|React|Vue|Cookie|ZiNi|3BV(/s)?|MB|CSV|px|HTML|iframe|docs/embedding.md",
    "'wasm-unsafe-eval'|\\w+-src|script|Access-Control-Allow-Origin|RAWVF|[AEM]VF|RMV|[AM]BF|\\.mine",
    "layout|seed|logic|no_guess|true|Enter|Home|End|Page Up|Page Down|Shift|Delete",
  ].join("|"),
  "g",
);

for (const tag of TAGS.filter((tag) => tag !== "en")) {
  const own = new Map(entriesOf(readLanguage(tag)));

  test(`${tag} has a name, every phrase and no other, with the same placeholders`, () => {
    const wanted = [...english, ...errors];
    assert.ok(readLanguage(tag).name);
    assert.deepEqual([...own.keys()].sort(), wanted.map(([key]) => key).sort());
    for (const [key, { other }] of wanted) {
      assert.deepEqual(placeholders(own.get(key).other), placeholders(other), key);
      // A plural form may spell its number out.
      for (const form of Object.values(own.get(key)))
        assert.deepEqual(placeholders(`${form}{count}`), placeholders(`${other}{count}`), key);
    }
  });

  test(`${tag} names its plural forms as Intl does, and spells out only a number that is alone in its form`, () => {
    const rules = new Intl.PluralRules(tag);
    const counts = Array.from({ length: 120 }, (_, index) => index + 1);
    for (const [key, forms] of own) {
      for (const [name, form] of Object.entries(forms).filter(([name]) => !/^(\d+|other)$/.test(name))) {
        const served = counts.filter((count) => rules.select(count) === name);
        assert.ok(served.length > 0, `${key}.${name}`);
        if (served.length > 1) assert.deepEqual(placeholders(form), placeholders(forms.other), `${key}.${name}`);
      }
    }
  });

  if (/^(zh|ja|ru)/.test(tag))
    test(`${tag} has no English word in it`, () => {
      for (const [key, forms] of own)
        assert.doesNotMatch(Object.values(forms).join(" ").replace(NAMES, ""), /[a-z]{2}/i, key);
    });
}

test("no key stands in two sections, since all make one catalogue", () => {
  const keys = [...english.keys(), ...errors.map(([key]) => key)].map((key) => key.split(".")[1]);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

test("a language is found by its tag, however that is written", (context) => {
  globalThis.LANGUAGE_NAMES = Object.fromEntries(TAGS.map((tag) => [tag, tag]));
  globalThis.navigator ??= {};
  Object.defineProperty(navigator, "languages", { value: ["pt-BR", "fr-CA"], configurable: true });
  context.after(() => delete navigator.languages);
  const wanted = {
    "zh-Hans": ["zh", "zh-CN", "zh-SG", "ZH_cn.UTF-8", "zh-Hans-HK", "zh-hans"],
    "zh-Hant": ["zh-TW", "zh-HK", "zh-MO", "zh_tw", "zh-Hant", "zh-Hant-CN"],
    de: ["de", "de-AT", "DE_ch"],
    es: ["es-419"],
    ja: ["ja-JP"],
    ru: ["ru"],
    en: ["en-GB"],
    fr: ["auto", "", null, "constructor", "tlh"],
  };
  for (const [tag, wishes] of Object.entries(wanted))
    for (const wish of wishes) assert.equal(matchLanguage(wish), tag, wish);
});

test("counts, large numbers and chances are written as each language does", async () => {
  const [en, de, fr, ru] = await Promise.all(["en", "de", "fr", "ru"].map(translatorFor));
  assert.deepEqual(
    [1, 2, 5, 11, 21].map((count) => ru.text("opened", { count })),
    ["Открыта 1 клетка.", "Открыты 2 клетки.", "Открыто 5 клеток.", "Открыто 11 клеток.", "Открыта 21 клетка."],
  );
  assert.deepEqual(
    [1, 21].map((count) => ru.text("cells_safe", { count })),
    ["клетка ✓", "клетки ✓"],
  );
  assert.deepEqual(
    [en, de].map((words) => words.text("opened", { count: 12345 })),
    ["Opened 12,345 cells.", "12.345 Felder aufgedeckt."],
  );
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(en.percent), ["0%", "<1%", "50%", ">99%", "100%"]);
  assert.match(fr.percent(0.5), /^50\s%$/);
});

test("every part that the rules can call damaged has a translation", () => {
  const folder = new URL("../../src/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".rs"));
  const source = files.map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
  const parts = [...source.matchAll(/(?:damaged\(|part: )"(.+?)"/g)].map(([, part]) => `errors.term_part_${part}`);
  const known = errors.map(([key]) => key).filter((key) => key.includes("term_part"));
  assert.deepEqual([...new Set(parts)].sort(), known.sort());
});

test("no English is left inside a Chinese error", async () => {
  await initFiles();
  const save = readFileSync(new URL("../fixtures/version-2.save", import.meta.url));
  const damaged = [...save.keys()].flatMap((at) => [save.with(at, save[at] ^ 0x55), save.subarray(0, at)]);
  const thrown = damaged.map((bytes) => {
    try {
      return assert.fail(read_file(bytes).format);
    } catch (error) {
      assert.equal(error.code, "invalid_file");
      return error;
    }
  });
  for (const words of await Promise.all(["zh-Hans", "zh-Hant"].map(translatorFor))) {
    const said = new Set([...thrown, new TypeError("x is not a function")].map((error) => words.explain(error)));
    assert.ok(said.size > 6);
    for (const sentence of said) assert.doesNotMatch(sentence.replace(NAMES, ""), /[a-z]{2}/i);
  }
});
