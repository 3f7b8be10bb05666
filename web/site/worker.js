// Runs the WebAssembly session for the page. It is compiled here because before Safari 16 a page
// can be allowed to compile WebAssembly only by allowing `eval` too.

import { store } from "./games-db.js";
import start, { respond } from "./luchi.js";

/** As bytes, since not every host knows WebAssembly's media type. */
const started = fetch(new URL("luchi_bg.wasm", import.meta.url))
  .then((response) => response.arrayBuffer())
  .then((bytes) => start({ module_or_path: bytes }));

addEventListener("message", async ({ data: request, ports: [port] }) => {
  try {
    await started;
    port?.postMessage({ response: await respond(request, store) });
  } catch (error) {
    port?.postMessage({ error: String(error) });
  }
});
