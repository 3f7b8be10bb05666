// Draws the foundations, the stock and the sun that takes its place.

import { art } from "../art.js";
import { byId, classes, element, setText, update } from "../dom.js";
import { arrange } from "./card-elements.js";
import { drawSun, lightSun } from "./sun.js";

/**
 * @import { PileView } from "#types/PileView"
 * @import { TableView } from "#types/TableView"
 * @import { CardElements } from "./card-elements.js"
 */

/**
 * What each pile was last drawn from.
 * @type {Map<number, string>}
 */
const looks = new Map();

/**
 * @param {TableView} table
 * @param {CardElements} elements
 */
export function drawPiles(table, elements) {
  const holders = furnishPiles(table);
  for (const [order, pile] of table.foundations.entries()) {
    drawPile(pile, /** @type {HTMLElement} */ (holders[order]), elements);
  }
  update(byId("stock"), { "aria-label": table.stock_label, class: table.stock ? "" : "empty" });
  setText(byId("stock-count"), `${table.stock}`);
}

/** @param {import("#types/SunView").SunView} sun */
export function drawScore(sun) {
  const score = byId("score");
  if (!score.firstChild) score.append(drawSun());
  update(score, { "aria-label": sun.label, title: sun.label });
  lightSun(score, sun);
}

/**
 * The piles' places, which must be in the page before it can be measured.
 * @param {TableView} table
 */
export function furnishPiles({ foundations }) {
  const piles = byId("piles");
  const holderOf = (/** @type {PileView} */ { id, suit }) =>
    element(
      "div",
      { class: "pile", role: "button", "data-pile": `${id}`, "data-pile-suit": suit },
      element("span", { class: "needs", "aria-hidden": "true" }),
      art(`suit-${suit}`, "sign"),
    );
  if (!piles.firstChild) piles.append(...foundations.map(holderOf));
  return piles.children;
}

/**
 * @param {PileView} pile
 * @param {HTMLElement} holder
 * @param {CardElements} elements
 */
function drawPile({ id, up, met, label, needs, cards }, holder, elements) {
  const top = cards.at(-1);
  const look = JSON.stringify([label, top]);
  if (look === looks.get(id) && elements.keep(cards)) return;
  looks.set(id, look);
  update(holder, {
    class: classes({ pile: true, up, met }),
    "aria-label": top ? `${label}: ${top.label}` : label,
  });
  const next = needs ? `${up ? "↑" : "↓"}${needs}` : "✓";
  setText(holder.firstElementChild ?? holder, met ? "↑↓" : next);
  const nodes = cards.map((card, depth) => {
    const { pointed, blamed } = card;
    return elements.place(card, id, depth, classes({ card: true, beneath: card !== top, pointed, blamed }));
  });
  arrange(holder, nodes);
}
