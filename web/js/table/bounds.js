// Measures the page around the cards. Done before a view is drawn, it costs no extra layout.

import { all, byId } from "../dom.js";

/**
 * @import { Box } from "./row-layout.js"
 * @typedef {ReturnType<typeof measureBounds>} Bounds
 */

/** The space that the cards have without scrolling, and boxes from its top left corner. */
export function measureBounds() {
  const tableau = byId("tableau");
  const { left, top, width, right } = tableau.getBoundingClientRect();
  const panel = byId("panel").getBoundingClientRect();
  const below = panel.left < right ? panel.height : Number.parseFloat(getComputedStyle(tableau).marginBottom);
  /** @type {(part: Element) => Box} */
  const boxOf = (part) => {
    const box = part.getBoundingClientRect();
    return { x: box.x - left, y: box.y - top, width: box.width, height: box.height };
  };
  return {
    width,
    height: Math.floor(document.documentElement.clientHeight - top - scrollY - below),
    stock: boxOf(byId("stock")),
    piles: new Map(all("#piles > *").map((pile) => [Number(pile.dataset.pile), boxOf(pile)])),
    boxOf,
  };
}
