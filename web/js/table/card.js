// Draws one card. Its face comes from the style rules that faces.js makes.

import { sign } from "../art.js";
import { element } from "../dom.js";
import { say } from "../labels.js";
import { hasPips } from "./faces.js";

/** @typedef {{ rank: number, suit: string, index: string }} Face */

/** @param {Face} face */
export function drawCard(face) {
  const card = drawStrip(face);
  const pips = hasPips(face.rank) ? [sign(face.suit)] : [];
  const className = `face face-${face.suit}${face.rank}${pips.length > 0 ? " pips" : ""}`;
  card.append(element("span", { class: className }, ...pips));
  return card;
}

/**
 * The top of a card: its rank and suit alone.
 * @param {Face} face
 */
export function drawStrip({ rank, suit, index }) {
  return element(
    "div",
    { class: "card", "data-rank": `${rank}`, "data-suit": suit, translate: "no" },
    element("span", { class: "index" }, element("b", {}, index), sign(suit)),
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
