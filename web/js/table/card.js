// Draws one card.

import { art } from "../art.js";
import { drawing, element } from "../dom.js";
import { say } from "../labels.js";

/** @typedef {{ rank: number, suit: string, index: string }} Face */

/**
 * For ranks 2 to 10: the heights of the pips down each side and down the middle, from 0 to 1.
 * @type {Record<number, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  10: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/** @type {Record<number, string>} */
const PICTURES = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** @param {Face} face */
export function drawCard(face) {
  const card = drawStrip(face);
  card.append(drawBody(face));
  return card;
}

/**
 * The top of a card: its rank and suit alone.
 * @param {Face} face
 */
export function drawStrip({ rank, suit, index }) {
  const corner = element("span", { class: "index" }, element("b", {}, index), art(`suit-${suit}`));
  return element("div", { class: "card", "data-rank": `${rank}`, "data-suit": suit }, corner);
}

/**
 * A card for a picture, in the page's language.
 * @param {number} rank
 * @param {string} suit
 */
export function drawSample(rank, suit) {
  return drawCard({ rank, suit, index: say(`index-${rank}`) });
}

/** @param {Face} face */
function drawBody({ rank, suit }) {
  const pips = PIPS[rank];
  if (!pips) return art(`face-${PICTURES[rank]}${suit}`, "face");
  const size = rank < 4 ? 28 : rank < 9 ? 25 : 22;
  /** @param {number} x @param {number[]} heights */
  const file = (x, heights) =>
    heights.map((height) => pip(suit, x, 6 + size / 2 + height * (94 - size), size, height > 0.5));
  const pattern = drawing(
    "g",
    { class: "pips" },
    ...file(25, pips[0]),
    ...file(50, pips[1]),
    ...file(75, pips[0]),
  );
  const sign = drawing("g", { class: "sign" }, pip(suit, 50, 50, 84, false));
  return drawing("svg", { class: "face", viewBox: "0 0 100 108", "aria-hidden": "true" }, pattern, sign);
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {boolean} isInverted
 */
function pip(suit, x, y, size, isInverted) {
  return drawing("use", {
    href: `#suit-${suit}`,
    width: `${size}`,
    height: `${size}`,
    transform: `translate(${x} ${y}) rotate(${isInverted ? 180 : 0}) translate(${-size / 2} ${-size / 2})`,
  });
}
