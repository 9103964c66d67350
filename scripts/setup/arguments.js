// Reading a script's command line.
import { parseArgs } from "node:util";
import { ToolError } from "./run.js";

/**
 * Reads one switch, such as `--full`, and any of the allowed words.
 * @param {{ name: string, words?: string[], complaint: (argument: string) => string }} rules
 * @returns {{ isOn: boolean, words: string[] }}
 */
export function readArguments({ name, words = [], complaint }) {
  // Not strict, because its own errors do not say what is allowed.
  const { values, positionals, tokens } = parseArgs({
    options: { [name]: { type: "boolean" } },
    strict: false,
    tokens: true,
  });
  const wrong = tokens.find((token) => {
    if (token.kind === "positional") return !words.includes(token.value);
    return token.kind === "option" && (token.name !== name || token.inlineValue);
  });
  if (wrong) throw new ToolError(complaint(process.argv[2 + wrong.index]));
  return { isOn: values[name] === true, words: positionals };
}
