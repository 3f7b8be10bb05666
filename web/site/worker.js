// Runs the WebAssembly session for the page. It is compiled here because before Safari 16 a page
// can be allowed to compile WebAssembly only by allowing `eval` too.

import start, { respond } from "#types/luchi.js";
import { store } from "./games-db.js";

/** @type {Promise<unknown> | undefined} */
let started;

// The first message is the engine's address, and each later one is a request with a port to answer on.
addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    started ??= load(data);
    await started;
    port?.postMessage({ response: await respond(data, store) });
  } catch (error) {
    port?.postMessage({ error: String(error) });
  }
});

/**
 * As bytes, since not every host knows WebAssembly's media type.
 * @param {string} address
 */
async function load(address) {
  return start({ module_or_path: await (await fetch(address)).arrayBuffer() });
}
