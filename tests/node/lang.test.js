import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const FOLDER = new URL("../../www/lang/", import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

const english = read("en.json");
const sections = Object.keys(english).filter((name) => name !== "name");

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
}
