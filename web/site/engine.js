// Fetches the engine. A host has it in two parts: the first is enough for an ordinary game, and the
// rest follows once the table is up. The one file has it whole.

import { all, byId, update } from "../js/dom.js";

const { engine = "", engineBytes, rest } = byId("entry").dataset;

export const restAddress = rest ? new URL(rest, location.href).href : "";
export const firstPart = once(() => download(engine, showProgress));
export const restPart = once(async () => (rest ? download(rest) : null));

/**
 * As bytes, since not every host knows WebAssembly's media type.
 * @param {string} address
 * @param {(bytes: number) => void} [onProgress]
 */
async function download(address, onProgress) {
  const response = await fetch(address);
  if (response.status === 404) dispatchEvent(new Event("outdated"));
  if (!response.ok || !response.body) throw new Error(`${response.status} for ${address}`);
  const [reader, pieces] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let [bytes, read] = [0, await reader.read()]; !read.done; read = await reader.read()) {
    pieces.push(read.value);
    bytes += read.value.length;
    onProgress?.(bytes);
  }
  return new Blob(pieces).arrayBuffer();
}

/** @param {number} bytes */
function showProgress(bytes) {
  if (!engineBytes) return;
  for (const bar of all(".arrival")) update(bar, { hidden: null, max: engineBytes, value: `${bytes}` });
}

/**
 * Only a success is remembered.
 * @template T
 * @param {() => Promise<T>} get
 */
function once(get) {
  /** @type {Promise<T> | null} */
  let kept = null;
  return () => {
    kept ??= get().catch((error) => {
      kept = null;
      throw error;
    });
    return kept;
  };
}
