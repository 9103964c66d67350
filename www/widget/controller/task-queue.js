// Runs tasks one at a time, in the order in which they were asked for.

export class TaskQueue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {Set<AbortController>} One for each task that has not finished. */
  #unfinished = new Set();

  /**
   * @template T
   * @param {(signal: AbortSignal) => T | Promise<T>} task It runs even if hurried, but should then wait for nothing.
   * @returns {Promise<T>} Its failure does not hold up the next.
   */
  add(task) {
    const life = new AbortController();
    this.#unfinished.add(life);
    const result = this.#last.then(() => task(life.signal));
    this.#last = result.catch(() => {}).then(() => this.#unfinished.delete(life));
    return result;
  }

  /**
   * Aborts the signals of the tasks added so far.
   * @param {() => Promise<void>} [check] Run first, if there are any such tasks. If it fails, none is aborted.
   */
  async hurry(check) {
    const earlier = [...this.#unfinished];
    try {
      if (earlier.length > 0 && check) await check();
    } catch {
      return;
    }
    for (const life of earlier) life.abort();
  }
}
