// A browser's windows. WebDriver talks to one at a time, and takes one command at a time.

import { Page } from "./page.js";

export class Session {
  #send;
  #last = Promise.resolve();
  /** The window that the browser started with. It stays open, since the session ends with the last one. */
  #home;
  #current;

  constructor(send) {
    this.#send = send;
  }

  /** Sends a command to a window, after all earlier ones. */
  send(window, ...command) {
    const answer = this.#last.then(async () => {
      this.#home ??= await this.#send("window", undefined, "GET");
      const handle = window ?? this.#home;
      if (handle !== this.#current) await this.#send("window", { handle });
      this.#current = handle;
      return this.#send(...command);
    });
    this.#last = answer.catch(() => {});
    return answer;
  }
}

/** The windows of one test. */
export class Context {
  pages = new Set();

  constructor(session, address, front) {
    Object.assign(this, { session, address, front });
  }

  async newPage() {
    // A tab would hide the others, and Playwright's pages are all shown.
    const { handle } = await this.session.send(null, "window/new", { type: "window" });
    const page = new Page(this, (...command) => this.session.send(handle, ...command));
    this.pages.add(page);
    return page;
  }

  async close() {
    for (const page of this.pages) await page.close();
    this.front?.close();
  }
}
