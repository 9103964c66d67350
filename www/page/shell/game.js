// The page's one element. It stays in the document, out of sight, while another place shows.

export const game = /** @type {import("../../widget/element.js").MineSweeperElement} */ (
  document.querySelector("mine-sweeper")
);
