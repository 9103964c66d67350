// The fields of a custom size. Rust judges the values, and these point at the one that it refused.

import { typedNumber } from "../../common/board-attributes.js";
import { h } from "../../common/dom.js";
import { text } from "./words.js";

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
    /**
     * @param {import("../../engine/types.js").GameError} error
     * @returns {boolean} Whether one of these fields was at fault.
     */
    refuse({ details }) {
      const field = FIELDS.find((name) => name === details?.name);
      problem.textContent = field ? text("bad_number", { ...details, name: text(field) }) : "";
      for (const input of inputs) input.setAttribute("aria-invalid", `${input.name === field}`);
      inputs.find((input) => input.name === field)?.focus();
      return Boolean(field);
    },
  };
}
