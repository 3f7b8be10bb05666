// Runs the WebAssembly session for the page.

import { store } from "./games-db.js";
import start, { respond } from "./luchi.js";

/** @type {Promise<unknown> | undefined} */
let started;

addEventListener("message", async ({ data: { module, request }, ports: [port] }) => {
  try {
    started ??= start({ module_or_path: module });
    await started;
    port?.postMessage({ response: await respond(request, store) });
  } catch (error) {
    port?.postMessage({ error: String(error) });
  }
});
