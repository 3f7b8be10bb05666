// Draws one card. Its face comes from the style rules that faces.js makes.

import { art } from "../art.js";
import { element } from "../dom.js";
import { say } from "../labels.js";
import { hasPips } from "./faces.js";

/** @typedef {{ rank: number, suit: string, index: string }} Face */

/**
 * The top of a card: its rank and suit alone.
 * @param {Face} face
 */
export function drawStrip({ rank, suit, index }) {
  const attributes = { class: "card", "data-rank": `${rank}`, "data-suit": suit, translate: "no" };
  return element("div", attributes, element("b", {}, index), element("span", { class: `suit suit-${suit}` }));
}

/**
 * @param {HTMLElement} card
 * @param {Face} face
 */
export function addFace(card, { rank, suit }) {
  const pips = hasPips(rank) ? ` pips pips-${suit}` : "";
  card.append(element("span", { class: `face face-${suit}${rank}${pips}` }));
  return card;
}

/**
 * A card for a picture, in the page's language.
 * @param {number} rank
 * @param {string} suit
 * @param {string} [index]
 */
export function drawSample(rank, suit, index = say(`index-${rank}`)) {
  const face = { rank, suit, index };
  return addFace(drawStrip(face), face);
}

/**
 * The outline where a dissolved card will land.
 * @param {{ suit: string, index: string }} face
 */
export function drawLanding({ suit, index }) {
  return element("div", { class: "landing", translate: "no" }, index, art(`suit-${suit}`));
}
