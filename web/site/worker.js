// Runs the WebAssembly session for the page. It is compiled here because before Safari 16 a page
// can be allowed to compile WebAssembly only by allowing `eval` too.

import start, { respond } from "#types/luchi.js";
import { store } from "./games-db.js";

/** @typedef {{ first: ArrayBuffer, restAddress: string } | { rest: ArrayBuffer }} Part */

/** @type {Promise<unknown>} */
let assembled = Promise.resolve();
/** @type {WebAssembly.Imports} */
const imports = {};
/** @type {string | null} Until the rest is linked. */
let restAddress = null;

// A message is a part of the engine, or a request with a port to answer on.
addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    if (!port) assembled = assembled.then(() => assemble(data));
    await assembled;
    port?.postMessage({ response: await respond(data, store) });
  } catch (error) {
    port?.postMessage({ error: String(error) });
  }
});

/** @param {Part} part */
async function assemble(part) {
  if ("first" in part) {
    imports.first = /** @type {never} */ (await start({ module_or_path: part.first }));
    ({ restAddress } = part);
  } else if (restAddress) {
    await WebAssembly.instantiate(part.rest, imports);
    restAddress = null;
  }
}

/** The engine calls this when it first needs the rest. It can't pause, so a late rest is waited for here. */
function linkRest() {
  if (!restAddress) return;
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", restAddress, false);
  request.send();
  new WebAssembly.Instance(new WebAssembly.Module(request.response), imports);
  restAddress = null;
}

Object.assign(self, { linkRest });
