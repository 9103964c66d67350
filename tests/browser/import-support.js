// Makes replay files, and brings many to the page at once.

import { view } from "./page-support.js";
import { expect } from "./support.js";

/** A win on `*..*..` as RAWVF. Each time in seconds, from 3 on, makes another game. */
export function wonReplay(seconds, header = "") {
  const clicks = [24, 40, 72, 88].map((x, at) => {
    const time = at < 3 ? at : seconds;
    return `${time} lc (${x} 8)\n${time} lr (${x} 8)`;
  });
  return [header, "Width: 6\nHeight: 1\nMines: 2\nBoard:\n*00*00\nEvents:", ...clicks].join("\n");
}

/** @param files By name, each as text or a list of bytes. All were last changed on 4 March 2021. */
export function dropFiles(page, files, type = "drop") {
  return page.evaluate(
    ([files, type]) => {
      const data = new DataTransfer();
      for (const [name, content] of Object.entries(files)) {
        const part = Array.isArray(content) ? Uint8Array.from(content) : content;
        data.items.add(new File([part], name, { lastModified: Date.parse("2021-03-04T12:00") }));
      }
      const event =
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data, bubbles: true, cancelable: true })
          : new ClipboardEvent(type, { clipboardData: data, bubbles: true });
      document.body.dispatchEvent(event);
    },
    [files, type],
  );
}

/** Checks how many were added, already here and skipped. */
export const expectSummary = (page, figures) =>
  expect(view(page).locator(".import-run dd")).toHaveText(figures.split(" "));

/** Lets so many workers answer, and leaves every later one silent. */
export function stallWorkersAfter(page, count) {
  return page.evaluate((count) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      if (order.job !== "import_job" || count-- > 0) postMessage.call(this, order);
    };
  }, count);
}

export const manyReplays = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.rawvf`, wonReplay(3 + index)]));
