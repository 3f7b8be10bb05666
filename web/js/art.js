// The artwork: two sheets of SVG symbols, copied into the page once. Referring to the files instead
// makes the browser parse a whole sheet again for each new card.

import { drawing, element } from "./dom.js";

export async function loadArt() {
  const sheets = ["cards", "icons"].map(async (name) => {
    // By this file's address, since the static site keeps each version in a folder.
    const response = await fetch(new URL(`../art/${name}.svg`, import.meta.url));
    return new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
  });
  document.body.append(element("div", { hidden: "" }, ...(await Promise.all(sheets))));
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
