// The lint's rules for the layers of www/ refuse what they should.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import { ROOT } from "../../scripts/setup/run.js";

const eslint = new ESLint({ cwd: ROOT });

for (const [file, source, isAllowed] of [
  ["engine/a.js", 'import "../board/painter.js";', false],
  ["engine/a.js", 'import "../lang/en.json";', false],
  ["mine-sweeper.js", 'import "./page/shell/notice.js";', false],
  ["common/a.js", 'export * from "../widget/settings.js";', false],
  ["board/a.js", 'import("../widget/events.js");', false],
  ["board/a.js", 'import "../engine/full.js";', true],
  ["widget/a.js", 'import "../../pkg/play/minesweeper.js";', false],
  ["widget/a.js", 'import "../page/shell/notice.js";', false],
  ["widget/controller/a.js", 'import "../view/toolbar.js";', false],
  ["widget/controller/a.js", 'import "../../common/dom.js";', false],
  ["widget/controller/a.js", "document.title;", false],
  ["widget/controller/a.js", 'import "../../board/coach.js";', true],
  ["widget/view/a.js", 'import "../controller/game-state.js";', false],
  ["widget/input/a.js", 'import "../../engine/play.js";', false],
  ["widget/controller/a.js", 'import "../store/local-store.js";', false],
  ["page/analyse/a.js", 'import "../../widget/settings.js";', false],
  ["page/analyse/a.js", 'import "../../board/study-board.js";', true],
  ["page/analyse/a.js", 'import "../main.js";', false],
  ["page/data/a.js", 'import "./play.js";', true],
  ["builder/a.js", 'import "../page/data/settings.js";', false],
  ["page/shell/a.js", 'import "../data/b.js";', false],
  ["page/learn/a.js", 'import("../you/b.js");', false],
  ["page/learn/a.js", 'import "../study/b.js";', true],
]) {
  test(`${file} ${isAllowed ? "may" : "may not"} have ${source}`, async () => {
    const [{ errorCount }] = await eslint.lintText(source, { filePath: `www/${file}` });
    assert.equal(errorCount, isAllowed ? 0 : 1);
  });
}
