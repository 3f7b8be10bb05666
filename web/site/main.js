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
  /** @type {(() => void) | null} */
  #resend = null;

  constructor() {
    // Safari freezes the workers of a page that it keeps for the Back button. One frozen in the
    // middle of a write would lock the games away from every other page.
    addEventListener("pagehide", ({ persisted }) => persisted && this.#stop());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#resend?.());
  }

  start() {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.#stop();
    return this.#worker;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Response>}
   */
  ask(request, signal) {
    return new Promise((resolve, reject) => {
      /** @param {unknown} reason */
      const fail = (reason) => {
        this.#stop();
        this.#resend = null;
        reject(reason);
      };
      if (signal) signal.onabort = fail;
      this.#resend = () => {
        const [worker, { port1, port2 }] = [this.start(), new MessageChannel()];
        worker.onerror = fail;
        port1.onmessage = ({ data }) => {
          port1.close();
          if (signal) signal.onabort = null;
          this.#resend = null;
          if (data.error) fail(new Error(data.error));
          else resolve(JSON.parse(data.response));
        };
        worker.postMessage(JSON.stringify(request), [port2]);
      };
      this.#resend();
    });
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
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
