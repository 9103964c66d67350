// The page around the element. It runs before the element is defined, and never reaches inside it.

import { BOARD_ATTRIBUTES, boardOptions } from "../common/board-attributes.js";
import { readQuery } from "../common/position-text.js";
import { PAUSE_EVENT } from "../common/private-events.js";
import { BoardChoice } from "./board-choice.js";
import { createBoardName } from "./board-name.js";
import { createChoiceButtons } from "./choice-buttons.js";
import { createDailyButton } from "./daily-button.js";
import { followEndings } from "./ending/follow.js";
import { followFeedback } from "./feedback/follow.js";
import { makeRoomForHints } from "./hint-room.js";
import { ruleOf } from "./kinds.js";
import { offerLessons } from "./learn/offer.js";
import { createMenuButton } from "./menu-button.js";
import { tidyNoticesBetweenGames } from "./notice.js";
import { workOffline } from "./offline.js";
import { showPosition } from "./position-link.js";
import { followFiles } from "./replays/drop-and-paste.js";
import { dropSecondClicks } from "./second-click.js";
import { followSettings } from "./settings/apply.js";
import { followSharing } from "./sharing/follow.js";
import { keepUnfinished } from "./shelf/keeper.js";
import { bindShortcuts } from "./shortcuts.js";
import { settleRecords } from "./statistics/recorder.js";
import { ADDRESS_GAME_KEY, GAME_KEY } from "./storage/format.js";
import { closeViewsOnBack } from "./view-history.js";
import { text, withLanguage } from "./words.js";

const game = /** @type {import("../widget/element.js").MineSweeperElement} */ (document.querySelector("mine-sweeper"));

offerLessons(game);
const query = readQuery(location);
if (query.has("position")) showPosition(game, query);
const board = [...query].filter(([name]) => BOARD_ATTRIBUTES.includes(name) && !query.has("position"));
// A seed or a layout names a board that must stay the same in every release, as only classic ones do.
const isFixed = query.has("seed") || query.has("layout");
// A rule for guesses is meant for boards that may need some.
const hasRule = Boolean(ruleOf(boardOptions((name) => query.get(name))));
game.toggleAttribute("no-guess", !isFixed && !hasRule);
for (const [name, value] of board) game.setAttribute(name, value);
// A board from the address is kept apart, so that it never replaces the saved game.
game.setAttribute("storage-key", board.length > 0 ? ADDRESS_GAME_KEY : GAME_KEY);

followSettings(game);
settleRecords();
followEndings(game);
followFeedback(game);
makeRoomForHints(game);
keepUnfinished(game);
tidyNoticesBetweenGames(game);
closeViewsOnBack();
dropSecondClicks();
// Otherwise each game would count as helped from its first click.
game.addEventListener("game-new", () => game.removeAttribute("odds"));
followSharing(game);
followFiles(game);
workOffline(game);
withLanguage(() => {
  document.title = text("title");
  document.querySelector("h1 b")?.replaceChildren(text("title"));
});
document.querySelector("h1 span")?.append(createBoardName(game));
const choice = createChoiceButtons(game, new BoardChoice(game, board.length > 0));
document.querySelector("header")?.append(...choice.parts, createDailyButton(game), createMenuButton(game, choice.open));
bindShortcuts(game, choice.chooseByPlace);
// The layout follows the game.
for (const type of ["game-new", "game-start", "game-undo", "game-end", PAUSE_EVENT])
  game.addEventListener(type, () => (document.body.dataset.status = game.paused ? "paused" : game.state?.status));
