// Draws the piles, in pairs: a suit's two stand side by side over the cards that they need.

import { art } from "../art.js";
import { byId, classes, element, update } from "../dom.js";
import { say } from "../labels.js";
import { arrange } from "./card-elements.js";

/**
 * @import { PileView } from "#types/PileView"
 * @import { TableView } from "#types/TableView"
 * @import { CardElements } from "./card-elements.js"
 */

/** @type {Map<string, { holder: HTMLElement, piles: HTMLElement[], needs: HTMLElement, look: string }>} */
const pairs = new Map();

/**
 * @param {TableView} table
 * @param {CardElements} elements
 */
export function drawPiles(table, elements) {
  furnishPiles(table);
  for (const [suit, pair] of pairs) {
    const piles = table.foundations.filter((pile) => pile.suit === suit);
    const look = JSON.stringify(piles.map(({ label, cards }) => [label, cards.at(-1)]));
    if (look === pair.look && piles.every(({ cards }) => elements.keep(cards))) continue;
    pair.look = look;
    update(pair.holder, { class: classes({ "suit-piles": true, met: piles.some(({ met }) => met) }) });
    pair.needs.replaceChildren(...drawNeeds(piles));
    for (const [order, pile] of piles.entries()) drawPile(pile, pair.piles[order] ?? pair.holder, elements);
  }
}

/**
 * The piles' places, which must be in the page before it can be measured.
 * @param {TableView} table
 */
export function furnishPiles({ foundations }) {
  if (pairs.size > 0) return;
  for (const suit of new Set(foundations.map((pile) => pile.suit))) {
    const piles = foundations.filter((pile) => pile.suit === suit).map(drawPlace);
    const needs = element("span", { class: "needs", "aria-hidden": "true" });
    const holder = element("div", { class: "suit-piles", "data-pile-suit": suit }, ...piles, needs);
    pairs.set(suit, { holder, piles, needs, look: "" });
    byId("piles").append(holder);
  }
}

/** @param {PileView} pile */
function drawPlace({ id, suit }) {
  const first = element("span", { class: "first", "aria-hidden": "true" });
  return element(
    "div",
    { class: "pile", role: "button", "data-pile": `${id}` },
    first,
    art(`suit-${suit}`, "sign"),
  );
}

/** @param {PileView[]} piles */
function drawNeeds(piles) {
  if (piles.some(({ met }) => met)) return [say("piles-any")];
  const ranks = new Set(piles.flatMap(({ needs }) => needs ?? []));
  if (ranks.size === 0) return [art("icon-tick", "icon")];
  return [element("span", {}, say("piles-need"), " "), element("b", {}, [...ranks].join(", "))];
}

/**
 * @param {PileView} pile
 * @param {HTMLElement} holder
 * @param {CardElements} elements
 */
function drawPile({ id, up, met, label, cards }, holder, elements) {
  const top = cards.at(-1);
  update(holder, {
    class: classes({ pile: true, up, met, stacked: cards.length > 1 }),
    "aria-label": top ? `${label}: ${top.label}` : label,
  });
  holder.firstElementChild?.replaceChildren(say(up ? "index-1" : "index-13"));
  const nodes = cards.map((card, depth) => {
    const { pointed, blamed } = card;
    return elements.place(card, id, depth, classes({ card: true, beneath: card !== top, pointed, blamed }));
  });
  arrange(holder, nodes);
}
