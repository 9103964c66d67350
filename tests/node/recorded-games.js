// Seeded games, played as people do: by mouse, touch or keys, with slips, question marks and undos.
import { readFileSync } from "node:fs";
import * as rules from "../../pkg/full/minesweeper.js";

rules.initSync({ module: readFileSync(new URL("../../pkg/full/minesweeper_bg.wasm", import.meta.url)) });

const KINDS = ["reveal", "flag", "chord"];
const BUTTONS = {
  reveal: [["left_down", "left_up"]],
  flag: [["right_down", "right_up"]],
  chord: [
    ["left_down", "right_down", "left_up", "right_up"],
    ["right_down", "left_down", "right_up", "left_up"],
    ["middle_down", "middle_up"],
    ["shift_left_down", "left_up"],
    ["left_down", "left_up"],
    ["left_down", "cancel"],
  ],
};

/** The save of a finished game, with its cells, its summary and how many flag chords it has. */
export function recordGame(seed, options = {}, { flagChords: hasAid = false } = {}) {
  let random = seed * 7919 + 1;
  const below = (limit) => (random = (random * 48271) % 2147483647) % limit;
  const game = rules.new_game({ seed, first_click: seed % 5 ? "opening" : "any", ...options });
  game.set_rules(seed % 4 === 1, seed % 2 === 0, hasAid);
  let flagChords = 0;
  const wait = () => game.advance_by(below(40) ? below(120) : below(70_000));
  const enter = (input) => {
    const { first, report } = input();
    if (report?.kind === "flag" && /\d/.test(rules.board_state(game).cells[report.row][report.col])) flagChords += 1;
    if (!first) return;
    game.lay(rules.deal_job(rules.save_game(game), ...first, false).answer);
    input();
  };
  const play = (kind, row, col) => {
    wait();
    if (seed % 3 === 0 || (seed % 3 === 1 && below(2))) return enter(() => game.tap(kind, row, col));
    for (const action of ["motion", ...BUTTONS[kind][below(BUTTONS[kind].length)]]) {
      const [x, y] = [col + below(16) / 16, row + below(16) / 16];
      enter(() => game.mouse(action, x, y));
      wait();
    }
  };

  let state = rules.board_state(game);
  const anywhere = () => [below(state.rows), below(state.cols)];
  for (let flags = below(3); flags > 0; flags--) play("flag", ...anywhere());
  while (state.status === "ready" || state.status === "playing") {
    const start = game.safe_start();
    const { cell, screens } = start ? { cell: start, screens: [] } : rules.hint_job(state, false).answer;
    const [[row, col], steps] = [cell, screens.flatMap(({ inferences }) => inferences).filter(({ number }) => number)];
    for (const { bound, groups, number } of hasAid ? steps : []) {
      if (bound === "most" && groups.length === 0 && below(4)) play(KINDS[below(3)], ...number);
    }
    if (hasAid) state = rules.board_state(game);
    for (const mine of steps.flatMap((step) => step.mines)) {
      if (state.cells[mine[0]][mine[1]] !== "F" && below(2)) play("flag", ...mine);
    }
    if (steps.length > 0 && below(2)) play("chord", ...steps.at(-1).number);
    else play(state.cells[row][col] === "F" ? "flag" : "reveal", row, col);
    if (below(15) === 0) play(KINDS[below(3)], ...anywhere());
    state = seed % 7 === 0 && below(6) === 0 ? rules.undo(game) : rules.board_state(game);
  }
  const recorded = {
    save: rules.save_game(game),
    status: state.status,
    cells: state.cells,
    flagChords,
    ...game.summary(),
  };
  game.free();
  return recorded;
}
