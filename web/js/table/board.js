// Draws the view's columns, extra rows, piles and stock.

import { icon, sign } from "../art.js";
import { byId, classes, element, setText, update } from "../dom.js";
import { drawStrip } from "./card.js";
import { arrange, CardElements, moveTo } from "./card-elements.js";
import { areColumnsCleared } from "./layout.js";

/**
 * @import { PileView } from "#types/PileView"
 * @import { TableView } from "#types/TableView"
 * @import { Layout } from "./layout.js"
 * @import { Box, Metrics, PlacedLine } from "./row-layout.js"
 */

/** Below this width a card shows one large suit sign instead of pips. */
const SMALL_CARD = 44;

export class Board {
  elements = new CardElements();
  /** @type {Map<string, HTMLElement>} */
  #holders = new Map();
  /** @type {Map<Element, string>} */
  #drawnFrom = new Map();

  /**
   * @param {TableView} table
   * @param {Layout} layout
   */
  draw(table, layout) {
    this.elements.begin();
    sizeCards(layout);
    const isDissolving = table.columns.some((column) => column.dissolving);
    const isCleared = areColumnsCleared(table);
    for (const placed of layout.columns) {
      const { open, dissolving, cards } = placed.line;
      const gone = cards.length === 0 && !open && (isDissolving || isCleared);
      this.#drawLine("columns", placed, classes({ column: true, open, dissolving, gone }), layout.metrics);
    }
    const rows = layout.rows.map((placed) => this.#drawLine("rows", placed, "row", layout.metrics));
    for (const pile of table.foundations) this.#drawPile(pile);
    for (const row of byId("rows").children) row.toggleAttribute("hidden", !rows.some((it) => it === row));
    const lines = [...layout.columns, ...layout.rows];
    const landings = lines.map(({ line, ghosts }) => [line.incoming, ghosts]);
    this.#refill(byId("ghosts"), landings, () => lines.flatMap(drawGhosts));
    update(byId("stock"), { "aria-label": table.stock_label, class: table.stock ? "" : "empty" });
    setText(byId("stock-count"), `${table.stock}`);
  }

  /**
   * @param {"columns" | "rows"} kind
   * @param {PlacedLine} placed
   * @param {string} className
   * @param {Metrics} metrics
   */
  #drawLine(kind, { line, cards, trays, tag }, className, { width, height }) {
    const holder = this.#holder(kind, line.number, () => [element("div", { "aria-hidden": "true" })]);
    update(holder, { class: className, role: "group", "aria-label": line.label });
    this.#refill(holder.firstElementChild ?? holder, [trays, tag], () => [
      ...trays.map((tray) => fit(element("span", { class: "tray" }), tray)),
      fit(element("span", { class: "tag" }, `${line.number}`), tag),
    ]);
    const nodes = line.cards.map((card, depth) => {
      const spot = cards[depth] ?? { x: 0, y: 0 };
      const node = this.elements.place(card, { x: spot.x, y: spot.y, width, height }, depth);
      const { available, pointed, label } = card;
      const playable = card.targets.length > 0;
      const beneath = kind === "columns" && depth < line.cards.length - 1;
      update(node, {
        class: classes({
          card: true,
          covered: !available,
          fanned: !!spot.isFanned,
          beneath,
          playable,
          pointed,
        }),
        role: available ? "button" : "img",
        "aria-label": label,
        "aria-hidden": null,
      });
      return node;
    });
    arrange(holder, nodes);
    return holder;
  }

  /** @param {PileView} pile */
  #drawPile({ id, suit, up, met, label, needs, cards }) {
    const holder = this.#holder("piles", id, () => [
      element("span", { class: "wanted", "aria-hidden": "true" }, element("b"), sign(suit)),
      icon("swap", "meeting"),
    ]);
    const top = cards.at(-1);
    update(holder, {
      class: classes({ pile: true, up, met }),
      role: top?.available ? "button" : "img",
      "aria-label": top ? `${label}: ${top.label}` : label,
      "data-pile": `${id}`,
      "data-card": top ? `${top.id}` : null,
    });
    setText(holder.querySelector("b") ?? holder, top ? "" : (needs ?? ""));
    const nodes = cards.map((card, depth) => {
      const node = this.elements.place(card, id, depth);
      const className = classes({ card: true, beneath: card !== top, pointed: card.pointed });
      update(node, {
        class: className,
        role: null,
        "aria-label": null,
        tabindex: null,
        "aria-hidden": "true",
      });
      return node;
    });
    arrange(holder, nodes);
  }

  /**
   * Redraws a container only if what it is drawn from has changed.
   * @param {Element} container
   * @param {unknown} source
   * @param {() => Node[]} draw
   */
  #refill(container, source, draw) {
    const text = JSON.stringify(source);
    if (this.#drawnFrom.get(container) !== text) container.replaceChildren(...draw());
    this.#drawnFrom.set(container, text);
  }

  /**
   * @param {string} parent
   * @param {number} number
   * @param {() => Node[]} furnish
   */
  #holder(parent, number, furnish) {
    const key = `${parent} ${number}`;
    let holder = this.#holders.get(key);
    if (!holder) {
      holder = element("div", { "data-number": `${number}` }, ...furnish());
      // Undo can bring back a row that was empty when the page opened.
      const siblings = parent === "rows" ? [...byId(parent).children] : [];
      const later = siblings.find((row) => Number(row.getAttribute("data-number")) > number);
      byId(parent).insertBefore(holder, later ?? null);
      this.#holders.set(key, holder);
    }
    return holder;
  }
}

/** @param {Layout} layout */
function sizeCards({ metrics: { width, index, strip, fan, ten }, height }) {
  const tableau = byId("tableau");
  for (const [name, pixels] of Object.entries({ w: width, index, strip, fan })) {
    tableau.style.setProperty(`--${name}`, `${pixels}px`);
  }
  tableau.style.setProperty("--ten", `${ten}`);
  byId("columns").style.height = `${height}px`;
  tableau.classList.toggle("small", width < SMALL_CARD);
  byId("foundations").classList.toggle("small", width < SMALL_CARD);
}

/** @param {PlacedLine} placed */
function drawGhosts({ line, ghosts }) {
  return line.incoming.map((card, index) => {
    const ghost = drawStrip(card);
    ghost.classList.add("ghost");
    return moveTo(ghost, ghosts[index] ?? { x: 0, y: 0 });
  });
}

/**
 * @param {HTMLElement} node
 * @param {Box} box
 */
function fit(node, box) {
  Object.assign(node.style, { width: `${box.width}px`, height: `${box.height}px` });
  return moveTo(node, box);
}
