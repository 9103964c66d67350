// The solver's worker. scripts/site/bundle.js makes one script of it for each build.

import * as rust from "wasm-glue";

onmessage = ({ data: { module, job, args } }) => {
  rust.initSync({ module });
  try {
    postMessage(Reflect.get(rust, job)(...args, false));
  } catch (error) {
    // Cloning an error would lose its code.
    const { code, message, details } = /** @type {import("./types.js").GameError} */ (error);
    postMessage({ error: { code, message, details } });
  }
};
