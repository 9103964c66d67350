import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const FOLDER = new URL("../../www/lang/", import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

const english = read("en.json");
const sections = Object.keys(english).filter((name) => name !== "name");

/** Each variant of Rust's `Error`, as its key and the placeholders that it can fill. */
function rustErrors() {
  const source = readFileSync(new URL("../../src/error.rs", import.meta.url), "utf8");
  const variants = [...source.matchAll(/^ {4}([A-Z]\w*)(?: \{([^}]*)\})? => "\w+",/gm)];
  assert.equal(variants.length, source.match(/ => "/g).length);
  return variants.map(([, name, fields = ""]) => ({
    key: `error${name.replace(/[A-Z]/g, "_$&").toLowerCase()}`,
    fields: [...fields.matchAll(/(\w+):/g)].map(([, field]) => `{${field}}`),
  }));
}

for (const file of readdirSync(FOLDER)) {
  const language = read(file);

  test(`${file} has a name and every string, with the same placeholders`, () => {
    assert.ok(language.name);
    for (const section of sections) {
      for (const [key, original] of Object.entries(english[section])) {
        const phrase = language[section]?.[key];
        assert.ok(phrase, `${section}.${key} is missing`);
        const wanted = placeholders(original.other ?? original);
        assert.deepEqual(placeholders(phrase.other ?? phrase), wanted, `${section}.${key}`);
        // A plural form may spell its number out.
        for (const form of phrase.other ? Object.values(phrase) : []) {
          assert.deepEqual(placeholders(`${form}{count}`), placeholders(`${wanted}{count}`), `${section}.${key}`);
        }
      }
    }
  });

  // The English messages are Rust's own.
  if (file === "en.json") continue;

  test(`${file} explains every error of the rules`, () => {
    for (const { key, fields } of rustErrors()) {
      const phrase = sections.map((section) => language[section][key]).find(Boolean);
      assert.ok(phrase, `${key} is missing`);
      for (const name of placeholders(phrase)) assert.ok(fields.includes(name), `${key} has no ${name}`);
    }
  });
}
