// The page's entry point on a static host: the session runs in one worker, and searches in another.

import { openTable } from "../js/app.js";

/**
 * @import { Request } from "#types/Request"
 * @import { Response } from "#types/Response"
 */

/** A worker that is started when it is needed, and again after it has been stopped or has failed. */
class Helper {
  /** @type {Worker | null} */
  #worker = null;

  start() {
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    return this.#worker;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Response>}
   */
  ask(request, signal) {
    const worker = this.start();
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      /** @param {unknown} reason */
      const stop = (reason) => {
        worker.terminate();
        this.#worker = null;
        reject(reason);
      };
      worker.onerror = stop;
      if (signal) signal.onabort = stop;
      port1.onmessage = ({ data }) => {
        port1.close();
        if (signal) signal.onabort = null;
        if (data.error) stop(new Error(data.error));
        else resolve(JSON.parse(data.response));
      };
      worker.postMessage(JSON.stringify(request), [port2]);
    });
  }
}

const session = new Helper();
const thinker = new Helper();
// It compiles while the page loads its art.
session.start();
openTable({
  send: (request) => session.ask(request),
  think: (request, signal) => thinker.ask(request, signal),
});

// Without a service worker the game still plays, though only online.
navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
// Asks the browser not to evict the games when it is short of room.
addEventListener("click", () => navigator.storage?.persist?.(), { once: true });
