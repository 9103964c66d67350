// What a first visit is offered: the lessons, and in an app that Safari has installed, the player's data.

import { h } from "../../common/dom.js";
import { game } from "../shell/game.js";
import { notice } from "../shell/notice.js";
import { go, router } from "../shell/router.js";
import { languageSettled, text, withLanguage } from "../shell/words.js";

export function welcome() {
  const link = h("a", { class: "offer", slot: "aside", href: "#learn/lesson", hidden: true });
  // Whoever has been to a lesson knows the way. It goes when the board may move.
  router.addEventListener("change", () => {
    if (!location.hash.startsWith("#learn/lesson")) return;
    for (const type of ["game-move", "game-new"]) game.addEventListener(type, () => link.remove());
  });
  withLanguage(() => (link.textContent = text("lessons_offer")));
  game.append(link);
  // A larger board needs the room, and is hardly a newcomer's.
  const suitsBoard = () => game.state?.status === "ready" && game.state.rows <= LEVELS.beginner.rows;
  game.addEventListener("game-new", () => (link.hidden = !suitsBoard()));
  game.addEventListener("game-move", () => (link.hidden = true));
  // Whoever wins needs no first lesson.
  game.addEventListener("game-end", ({ detail }) => detail.status === "won" && link.remove());
  // Safari gives an installed app storage of its own, and copies nothing into it.
  if (Reflect.get(navigator, "standalone")) game.addEventListener("game-new", offerImport, { once: true });
}

async function offerImport() {
  await languageSettled();
  notice(text("installed_empty"), { label: text("your_data"), run: () => go("#you/settings/data") });
}
