// The fields of a custom size. Rust judges the values, and these point at the one that it refused.

import { typedNumber } from "../common/board-attributes.js";
import { h } from "../common/dom.js";
import { text, words } from "./words.js";

const FIELDS = /** @type {const} */ (["rows", "cols", "mines"]);

/** @param {import("./board-choice.js").Size} size */
export function createSizeFields(size) {
  const problem = h("p", { id: "custom-problem", class: "problem", role: "alert" });
  const inputs = FIELDS.map((name) =>
    h("input", { name, value: size[name], inputmode: "numeric", autocomplete: "off", "aria-describedby": problem.id }),
  );
  const labels = FIELDS.map((name, index) => h("label", {}, text(name), inputs[index]));
  return {
    element: h("div", {}, h("div", { class: "fields" }, ...labels), problem),
    focus: () => inputs[0].focus(),
    read: () => Object.fromEntries(inputs.map(({ name, value }) => [name, typedNumber(value)])),
    /** @param {import("../engine/types.js").GameError} error */
    refuse(error) {
      const field = FIELDS.find((name) => name === error.details?.name);
      problem.textContent = field ? text("bad_number", { ...error.details, name: text(field) }) : words.explain(error);
      for (const input of inputs) input.setAttribute("aria-invalid", `${input.name === field}`);
      inputs.find((input) => input.name === field)?.focus();
    },
  };
}
