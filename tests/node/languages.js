// Gives modules that are imported from now on the `languages:` modules, as the bundler does.

import { register } from "node:module";

const ENGLISH = new URL("../../www/lang/en.json", import.meta.url);

const hooks = `export function resolve(specifier, context, next) {
  if (!specifier.startsWith("languages:")) return next(specifier, context);
  const source = \`import { readFileSync } from "node:fs";
    export default { english: JSON.parse(readFileSync(new URL("${ENGLISH}")))["\${specifier.split(":")[1]}"], others: {} };\`;
  return { url: "data:text/javascript," + encodeURIComponent(source), shortCircuit: true };
}`;

register(`data:text/javascript,${encodeURIComponent(hooks)}`);
