// Draws the columns and extra rows. Every card is placed from one corner; the groups that hold them
// have no size, and are there for screen readers.

import { byId, classes, element, setText, update } from "../dom.js";
import { drawLanding } from "./card.js";
import { arrange, moveTo } from "./card-elements.js";
import { place } from "./layout/place.js";

/**
 * @import { TableView } from "#types/TableView"
 * @import { CardElements } from "./card-elements.js"
 * @import { PlacedLine } from "./layout/columns.js"
 * @import { Plan } from "./layout/plan.js"
 */

/** Below this width a card shows one large suit sign instead of pips. */
const SMALL_CARD = 62;

export class Board {
  #elements;
  /** @type {Map<string, { holder: HTMLElement, look: string, metrics?: Plan["metrics"] }>} */
  #lines = new Map();
  /** @type {Plan | undefined} */
  #plan;
  #landingLook = "";

  /** @param {CardElements} elements */
  constructor(elements) {
    this.#elements = elements;
  }

  /**
   * @param {TableView} table
   * @param {Plan} plan
   */
  draw(table, plan) {
    if (plan !== this.#plan) sizeCards(plan);
    this.#plan = plan;
    const { columns, rows } = place(table, plan);
    const holders = new Set([
      ...columns.map((placed) => this.#drawLine("column", placed, plan)),
      ...rows.map((placed) => this.#drawLine("row", placed, plan)),
    ]);
    for (const known of this.#lines.values()) {
      const isShown = holders.has(known.holder);
      update(known.holder, { hidden: isShown ? null : "" });
      if (!isShown) known.look = "";
    }

    const receivers = [...columns, ...rows].filter(({ landings }) => landings.length > 0);
    const look = JSON.stringify(receivers.map(({ line, landings }) => [line.incoming, landings]));
    if (look !== this.#landingLook) byId("landings").replaceChildren(...receivers.flatMap(drawLandings));
    this.#landingLook = look;
  }

  /**
   * @param {"column" | "row"} kind
   * @param {PlacedLine} placed
   * @param {Plan} plan
   */
  #drawLine(kind, { line, cards, tray }, { metrics, isPacked }) {
    const known = this.#line(kind, line.number);
    const look = JSON.stringify([line, tray]);
    if (look === known.look && metrics === known.metrics && this.#elements.keep(line.cards))
      return known.holder;
    Object.assign(known, { look, metrics });

    const { open, dissolving, blamed, label, heading } = line;
    const empty = line.cards.length === 0;
    update(known.holder, {
      class: classes({ [kind]: true, open, dissolving, blamed, empty }),
      "aria-label": label,
    });
    const ground = /** @type {HTMLElement} */ (known.holder.firstElementChild);
    Object.assign(moveTo(ground, tray).style, { width: `${tray.width}px`, height: `${tray.height}px` });
    update(ground, { hidden: kind === "column" && empty && isPacked ? "" : null });
    setText(ground, heading);
    const nodes = line.cards.map((card, depth) => {
      const { x, y, isFanned = false } = cards[depth] ?? { x: 0, y: 0 };
      const className = classes({
        card: true,
        covered: !card.available,
        fanned: isFanned,
        beneath: kind === "column" && depth < line.cards.length - 1,
        playable: card.targets.length > 0,
        choice: card.chain !== null,
        needed: card.needed,
        pointed: card.pointed,
        blamed: card.blamed,
        named: card.lit,
        against: card.against,
      });
      return this.#elements.place(
        card,
        { x, y, width: metrics.width, height: metrics.height },
        depth,
        className,
      );
    });
    arrange(known.holder, nodes);
    return known.holder;
  }

  /**
   * @param {"column" | "row"} kind
   * @param {number} number
   */
  #line(kind, number) {
    const key = `${kind} ${number}`;
    const known = this.#lines.get(key);
    if (known) return known;
    const tray = element("span", { class: "tray", "aria-hidden": "true" });
    const holder = element("div", { role: "group", "data-number": `${number}` }, tray);
    // Undo can bring back a line that was gone when the page opened.
    const parent = byId(`${kind}s`);
    const later = [...parent.children].find((line) => Number(line.getAttribute("data-number")) > number);
    parent.insertBefore(holder, later ?? null);
    const made = { holder, look: "", metrics: undefined };
    this.#lines.set(key, made);
    return made;
  }
}

/** @param {Plan} plan */
function sizeCards({ metrics, height }) {
  const tableau = byId("tableau");
  const { width: w, height: h, index, heading } = metrics;
  for (const [name, pixels] of Object.entries({ w, h, index, heading })) {
    tableau.style.setProperty(`--${name}`, `${pixels}px`);
  }
  // The ten has two digits to fit beside its suit, and gives up width rather than height.
  tableau.style.setProperty("--ten", `${Math.min(1, (w * 0.54) / index).toFixed(2)}`);
  tableau.classList.toggle("small", w < SMALL_CARD);
  byId("columns").style.height = `${height}px`;
}

/** @param {PlacedLine} placed */
function drawLandings({ line, landings }) {
  return line.incoming.map((card, index) => {
    const landing = moveTo(drawLanding(card), landings[index] ?? { x: 0, y: 0 });
    landing.classList.toggle("in-row", line.cards.length === 0);
    return landing;
  });
}
