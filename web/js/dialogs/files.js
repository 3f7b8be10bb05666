// Files to and from the player's device.

import { element, typedById } from "../dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(file: File) => void} onChosen */
export function chooseFile(onChosen) {
  // iOS tells only an input that is in the document what was chosen.
  const input = typedById("file-chooser", HTMLInputElement);
  input.value = "";
  input.onchange = () => input.files?.[0] && onChosen(input.files[0]);
  input.click();
}

/**
 * @param {Blob} file
 * @param {"readAsText" | "readAsDataURL"} method
 * @returns {Promise<string>}
 */
export function readFile(file, method) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader[method](file);
  });
}
