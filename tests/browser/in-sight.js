// The one check that nothing is clipped: every visible word and control lies inside the screen and under nothing else.

import { expect } from "./support.js";

/**
 * Runs in the page. What lies beyond the edge of a box that scrolls is fine if the box shows that it does, and if it
 * can then be scrolled into sight.
 * @returns {string[]} What is wrong.
 */
export function findOutOfSight() {
  const CONTROLS = "button, a[href], input, select, textarea";
  const SLACK = 1;

  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode.host;
  const lineageOf = (element) => (element ? [element, ...lineageOf(parentOf(element))] : []);
  const childrenOf = (element) => element.assignedNodes?.() ?? [...(element.shadowRoot ?? element).childNodes];

  function shownChildrenOf(element) {
    if (element.matches("details:not([open])")) return [element.querySelector("summary")];
    return element.matches("select, textarea") ? [] : childrenOf(element);
  }

  function isShown(element) {
    const { display, visibility, opacity, clipPath, fontSize } = getComputedStyle(element);
    const isForScreenReaders = clipPath === "inset(50%)" || (fontSize === "0px" && !element.matches(CONTROLS));
    return display !== "none" && visibility === "visible" && opacity !== "0" && !isForScreenReaders;
  }

  /** Each line of words and each control, with a way to measure it again after scrolling. */
  function partsOf(node) {
    if (node.nodeType === Node.TEXT_NODE) {
      const owner = parentOf(node);
      if (!node.data.trim() || getComputedStyle(owner).fontSize === "0px") return [];
      const range = document.createRange();
      range.selectNode(node);
      const name = `"${node.data.trim().slice(0, 30)}"`;
      return [...range.getClientRects()].map((_, line) => ({ name, owner, box: () => range.getClientRects()[line] }));
    }
    if (node.nodeType !== Node.ELEMENT_NODE || !isShown(node)) return [];
    const name = `the control "${node.ariaLabel ?? node.textContent.trim().slice(0, 30)}"`;
    const own = node.matches(CONTROLS) ? [{ name, owner: node, isControl: true, box: () => boxOf(node) }] : [];
    return [...own, ...shownChildrenOf(node).flatMap(partsOf)];
  }

  /** A link that wraps has a box for each line. */
  const boxOf = (element) => element.getClientRects()[0];

  /** A font's box is taller than its ink, and than a tight line. */
  function inkOf({ box, isControl }) {
    const { left, right, top, bottom, height } = box();
    const margin = isControl ? 0 : height * 0.15;
    return { left, right, top: top + margin, bottom: bottom - margin };
  }

  const fitsAcross = (box, room) => box.left >= room.left - SLACK && box.right <= room.right + SLACK;
  const fitsDown = (box, room) => box.top >= room.top - SLACK && box.bottom <= room.bottom + SLACK;
  const clips = (element) => !element.matches("html, body") && getComputedStyle(element).overflowY !== "visible";
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const showsMore = (element) => getComputedStyle(element, "::after").position === "sticky";

  function topmostAt(x, y, root = document) {
    const hit = root.elementFromPoint(x, y);
    return hit?.shadowRoot && hit.shadowRoot !== root ? topmostAt(x, y, hit.shadowRoot) : hit;
  }

  function coverOf(part) {
    const { left, right, top, bottom } = inkOf(part);
    const lineage = lineageOf(part.owner);
    const isOwn = (hit) => lineage.includes(hit) || lineageOf(hit).includes(part.owner);
    const points = [0.15, 0.5, 0.85].flatMap((across) =>
      [0.15, 0.85].map((down) => [left + across * (right - left), top + down * (bottom - top)]),
    );
    return points.map((point) => topmostAt(...point)).find((hit) => !isOwn(hit));
  }

  function faultOf(part, scrolled) {
    const lineage = lineageOf(part.owner);
    const control = !part.isControl && lineage.find((element) => element.matches("button"));
    const spills = (room) => !fitsAcross(inkOf(part), room) || !fitsDown(inkOf(part), room);
    if (control && spills(control.getBoundingClientRect())) return "spills out of its button";
    for (const box of lineage.slice(part.isControl ? 1 : 0).filter(clips)) {
      const room = box.getBoundingClientRect();
      if (scrolls(box) && !fitsDown(inkOf(part), room)) {
        if (inkOf(part).bottom > room.bottom && !showsMore(box)) return "needs scrolling, and nothing shows that";
        if (!scrolled.has(box)) scrolled.set(box, box.scrollTop);
        box.scrollTop += (inkOf(part).top + inkOf(part).bottom - room.top - room.bottom) / 2;
      }
      if (spills(room)) return "is clipped";
    }
    if (spills({ left: 0, top: 0, right: visualViewport.width, bottom: visualViewport.height }))
      return "is off the screen";
    const cover = coverOf(part);
    return cover && `lies under ${cover.localName}.${cover.getAttribute("class")}`;
  }

  // A modal dialog is meant to lie over the rest.
  const parts = partsOf(document.querySelector("dialog[open]") ?? document.body);
  if (parts.length === 0) return ["there is nothing to see"];
  const faults = parts.flatMap((part) => {
    const scrolled = new Map();
    const fault = faultOf(part, scrolled);
    for (const [box, scrollTop] of scrolled) box.scrollTop = scrollTop;
    return fault ? `${part.name} ${fault}` : [];
  });

  const game = document.querySelector("mine-sweeper")?.shadowRoot;
  const said = game && partsOf(game.querySelector(".message p"));
  // Words come before buttons: the first two lines need no scrolling.
  for (const line of game?.host.checkVisibility() ? said.slice(0, 2) : []) {
    const boxes = lineageOf(line.owner).filter(clips);
    if (!boxes.every((box) => fitsDown(inkOf(line), box.getBoundingClientRect())))
      faults.push(`${line.name} comes late`);
  }
  return [...new Set(faults)];
}

/**
 * @param player Of the page, or of an iframe in it.
 * @param {string} what The state that it is in.
 */
export async function expectInSight(player, what) {
  const settle = async (game) => {
    await Promise.allSettled(
      [...document.getAnimations(), ...game.shadowRoot.getAnimations()].map((one) => one.finish()),
    );
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  };
  await player.element.evaluate(settle);
  // A card that is still growing gets its arrow a frame later.
  await expect.poll(() => player.element.evaluate(findOutOfSight), { message: what }).toEqual([]);
}
