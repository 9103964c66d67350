// Compiled against the installed package. Each expected error shows that a type is not `any`.

import type { BoardState } from "minesweeper-wasm";
import init, { hint, new_game, reveal } from "minesweeper-wasm/core";
import { analyse, convert, read_file } from "minesweeper-wasm/files";
import { read_picture } from "minesweeper-wasm/picture";

await init();
const state: BoardState = reveal(new_game({ level: "expert" }), 0, 0);
hint(state)?.steps[0].safe;
// @ts-expect-error
new_game({ level: "hard" });
// @ts-expect-error
read_file(convert(new Uint8Array(), "evf")).colour;
analyse(new Uint8Array()).spent_ms["thinking_1-2"].toFixed();
// @ts-expect-error
analyse(new Uint8Array()).moves[0].verdict === "unknown";
const { cells, cut } = read_picture(new ImageData(1, 1));
hint({ cells, cut, mines: null });
// @ts-expect-error
read_picture(new ImageData(1, 1)).counter.toFixed();

const game = document.createElement("mine-sweeper");
game.addEventListener("game-end", ({ detail }) => detail.time_ms.toFixed());
// @ts-expect-error
document.addEventListener("game-move", ({ detail }) => detail.time_ms);
// @ts-expect-error
(await game.reveal(0, 0)).status === "paused";
