// Which element shows each card, and where it sits. A card keeps its element for the whole game.

import { setText } from "../dom.js";
import { drawCard } from "./card.js";

/**
 * @import { CardView } from "#types/CardView"
 * @import { Box, Spot } from "./row-layout.js"
 */

/**
 * @typedef {Box | number} Home a place on the tableau, or a pile's id
 * @typedef {{ node: HTMLElement, card: CardView, where: Home, depth: number }} PlacedCard
 */

export class CardElements {
  /** @type {Map<number, PlacedCard>} */
  cards = new Map();
  /** @type {Map<number, PlacedCard>} */
  #before = new Map();

  /** Takes every card away, for a new game. */
  clear() {
    for (const { node } of this.cards.values()) node.remove();
    this.cards = new Map();
  }

  /** Starts a new view. Cards that aren't placed again stay in the page, for the caller to see off. */
  begin() {
    this.#before = this.cards;
    this.cards = new Map();
  }

  /**
   * @param {CardView} card
   * @param {Home} where
   * @param {number} depth
   */
  place(card, where, depth) {
    const before = this.#before.get(card.id);
    const node = before?.node ?? drawCard(card);
    if (!before) Object.assign(node.dataset, { card: card.id, buried: "" });
    if (!isSameHome(before?.where, where)) moveTo(node, typeof where === "number" ? { x: 0, y: 0 } : where);
    if (before && before.card.index !== card.index) setText(node.querySelector("b") ?? node, card.index);
    this.cards.set(card.id, { node, card, where, depth });
    return node;
  }

  /** For when nothing is in flight: a face stays until the card that covers it has landed. */
  hideBuriedFaces() {
    for (const { node } of this.cards.values()) node.toggleAttribute("data-buried", node.matches(".beneath"));
  }
}

/**
 * @param {Home | undefined} one
 * @param {Home} other
 */
export function isSameHome(one, other) {
  if (typeof one !== "object" || typeof other !== "object") return one === other;
  return one.x === other.x && one.y === other.y;
}

/**
 * Puts `nodes` in order, leaving alone those that already are: moving an element drops its focus.
 * @param {HTMLElement} holder
 * @param {HTMLElement[]} nodes
 */
export function arrange(holder, nodes) {
  /** @type {HTMLElement | null} */
  let following = null;
  for (const node of nodes.toReversed()) {
    /** @type {boolean} */
    const isBefore =
      !following || !!(node.compareDocumentPosition(following) & Node.DOCUMENT_POSITION_FOLLOWING);
    if (node.parentNode !== holder || !isBefore) holder.insertBefore(node, following);
    following = node;
  }
}

/**
 * @param {HTMLElement} node
 * @param {Spot} spot
 */
export function moveTo(node, { x, y }) {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
  return node;
}
