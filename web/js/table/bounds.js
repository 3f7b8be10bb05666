// Measures the page around the cards. It is done once for each plan, and remembered.

import { all, byId } from "../dom.js";
import { pinPanel } from "../frame.js";

/**
 * @import { Box, Space } from "./layout/metrics.js"
 * @typedef {ReturnType<typeof measureBounds>} Bounds
 */

/** Ranks are larger on a screen with this much height. */
const TALL_WINDOW = 720;

/**
 * The space that the cards have without scrolling, and boxes from its top left corner.
 * @param {boolean} isLargePrint
 */
export function measureBounds(isLargePrint) {
  const root = document.documentElement;
  const below = pinPanel();
  const tableau = byId("tableau").getBoundingClientRect();
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  const least = (root.clientHeight >= TALL_WINDOW ? 22 : 18) * (isLargePrint ? 1.2 : 1);
  /** @type {Space} */
  const space = {
    width: tableau.width,
    height: Math.floor(root.clientHeight - tableau.top - scrollY - below),
    leastIndex: Math.max(least, rem * 1.1),
    indexShare: isLargePrint ? 0.42 : 0.33,
  };
  const piles = all(".pile").map((pile) => /** @type {const} */ ([Number(pile.dataset.pile), boxOf(pile)]));
  return { space, stock: boxOf(byId("stock")), piles: new Map(piles) };
}

/**
 * Where a part is just now, from the top left corner of the cards' space.
 * @param {Element} part
 * @returns {Box}
 */
export function boxOf(part) {
  const [box, origin] = [part.getBoundingClientRect(), byId("tableau").getBoundingClientRect()];
  return { x: box.x - origin.x, y: box.y - origin.y, width: box.width, height: box.height };
}

export function overflows() {
  return document.documentElement.scrollHeight > document.documentElement.clientHeight;
}
