// Files to and from the player's device.

import { element } from "../dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Lets the player choose a file. Only one byte past `limit` is read, which is enough for the
 * session to refuse it.
 * @param {number} limit
 * @param {(file: Blob) => void} onChosen
 */
export function chooseFile(limit, onChosen) {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onChosen(file.slice(0, limit + 1));
  });
  input.click();
}

/** @param {Blob} file */
export async function toBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
