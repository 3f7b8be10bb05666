// Draws one card. Its sign and face come from the style sheet that faces.js makes.

import { classes, element } from "../dom.js";
import { say } from "../labels.js";
import { hasPips } from "./faces.js";

/** @typedef {{ rank: number, suit: string, index: string }} Face */

/** @param {Face} face */
export function drawCard({ rank, suit, index }) {
  return element(
    "div",
    { class: "card", "data-rank": `${rank}`, "data-suit": suit },
    element("span", { class: "index" }, element("b", {}, index), element("span", { class: "sign" })),
    element("span", { class: classes({ face: true, pips: hasPips(rank) }) }),
  );
}

/**
 * A card for a picture, in the page's language.
 * @param {number} rank
 * @param {string} suit
 */
export function drawSample(rank, suit) {
  return drawCard({ rank, suit, index: say(`index-${rank}`) });
}
