// Passes a position on: as a link to this page, or as HTML for an article.

import { writePosition } from "../../common/position-text.js";
import { SNIPPETS } from "../../common/snippets.js";
import { notice } from "../notice.js";
import { openCopyView } from "../sharing/copy-view.js";
import { text as pageText } from "../words.js";
import { text } from "./frame.js";

/** @import { Position } from "../../common/position-text.js" */

/** Many servers refuse a longer address. */
const LONGEST_LINK = 8000;

/** @param {Position} position */
export function shareLink(position) {
  const query = `${new URLSearchParams(writePosition(position))}`.replaceAll("%2F", "/");
  const url = `${location.origin}${location.pathname}?${query}`;
  if (url.length > LONGEST_LINK) return void notice(text("link_too_long"));
  openCopyView({ title: text("link"), help: text("link_help"), content: url, shared: { url } });
}

/**
 * @param {Position} position
 * @param {keyof typeof SNIPPETS} way
 */
export function shareSnippet(position, way) {
  const content = SNIPPETS[way]({
    attributes: writePosition(position),
    rows: position.cells.length,
    title: pageText("title"),
  });
  if (way === "iframe" && content.length > LONGEST_LINK) return void notice(text("link_too_long"));
  const help = text(`snippet_${way}_help`, { origin: location.origin });
  openCopyView({ title: text(`snippet_${way}`), help, content, shared: { text: content } });
}
