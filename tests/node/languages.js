// The language files. Modules that are imported from now on get the `languages:` modules, as the bundler gives them.

import { readdirSync, readFileSync } from "node:fs";
import { register } from "node:module";
import { Translator } from "../../www/common/translator.js";

const FOLDER = new URL("../../www/lang/", import.meta.url);
const ENGLISH = new URL("en.json", FOLDER);

export const TAGS = readdirSync(FOLDER).map((file) => file.replace(".json", ""));
export const readLanguage = (tag) => JSON.parse(readFileSync(new URL(`${tag}.json`, FOLDER), "utf8"));

/** The element's words, once the language has arrived. */
export async function translatorFor(tag) {
  const { widget, proof, errors } = readLanguage(tag);
  const address = `data:application/json,${encodeURIComponent(JSON.stringify({ ...widget, ...proof, ...errors }))}`;
  const others = tag === "en" ? {} : { [tag]: () => new URL(address) };
  const translator = new Translator({ english: readLanguage("en").widget, others });
  await translator.use(tag);
  return translator;
}

const hooks = `export function resolve(specifier, context, next) {
  if (!specifier.startsWith("languages:")) return next(specifier, context);
  const source = \`import { readFileSync } from "node:fs";
    export default { english: JSON.parse(readFileSync(new URL("${ENGLISH}")))["\${specifier.split(":")[1]}"], others: {} };\`;
  return { url: "data:text/javascript," + encodeURIComponent(source), shortCircuit: true };
}`;

register(`data:text/javascript,${encodeURIComponent(hooks)}`);
