// The artwork: two sheets of SVG symbols, copied into the page once. Referring to the files instead
// makes the browser parse a whole sheet again for each new card.

import { byId, drawing } from "./dom.js";

export async function loadArt() {
  const sheets = Object.values(byId("art").dataset).map(async (address = "") => {
    const text = await (await fetch(address)).text();
    return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  });
  byId("art").append(...(await Promise.all(sheets)));
}

/**
 * @param {string} symbol
 * @param {string} [className]
 */
export function art(symbol, className = "") {
  return drawing("svg", { class: className, "aria-hidden": "true" }, drawing("use", { href: `#${symbol}` }));
}

/**
 * A suit's sign as a path, in a square of 100.
 * @param {string} suit
 */
export function outlineOf(suit) {
  return document.querySelector(`#suit-${suit} path`)?.getAttribute("d") ?? "";
}

/**
 * @param {string} name
 * @param {string} [className]
 */
export function icon(name, className = "icon") {
  return art(`icon-${name}`, className);
}
