// The table as a whole: lays a view out, draws it and sets the difference in motion.

import { afterFrame, byId, update } from "../dom.js";
import { Board } from "./board.js";
import { measureBounds, overflows } from "./bounds.js";
import { CardElements } from "./card-elements.js";
import { fitEnding, showEnding } from "./celebration.js";
import { settle } from "./flight.js";
import { holdFocus, keepTabStops } from "./focus.js";
import { holds, makePlan } from "./layout/plan.js";
import { animate, refuse, sight } from "./motion.js";
import { drawPiles, drawScore, furnishPiles } from "./piles.js";

/**
 * @import { Action } from "#types/Action"
 * @import { Event } from "#types/Event"
 * @import { Reply } from "#types/Reply"
 * @import { View } from "#types/View"
 */

/**
 * After these the table is planned afresh, even if the last plan would still hold.
 * @type {Event[]}
 */
const UPHEAVALS = ["dissolved", "shuffled", "switched"];

export class Table {
  elements = new CardElements();
  #board = new Board(this.elements);
  /** @type {View | undefined} */
  #view;
  /** @type {{ plan: import("./layout/plan.js").Plan, bounds: import("./bounds.js").Bounds } | undefined} */
  #layout;
  #tidying = 0;

  /**
   * Call once the rest of the page is drawn, since the cards get the room that is left.
   * @param {Reply} reply
   * @param {Action | null} action
   */
  show({ view, moved, events }, action) {
    const wasPointed = this.#pointed();
    const isResized = view.settings.large_indices !== this.#view?.settings.large_indices;
    // The big button is the moment to win back room that the words have taken.
    const isCramped = events.includes("toured") && overflows();
    if (isResized || isCramped || events.some((event) => UPHEAVALS.includes(event))) this.#layout = undefined;
    this.#draw(view, moved, events);
    const pointed = this.#pointed();
    if (pointed !== wasPointed) pointed?.scrollIntoView({ block: "nearest" });
    const tapped =
      action && typeof action === "object" && "tap" in action && this.elements.cards.get(action.tap);
    if (tapped && events.includes("refused")) refuse(tapped.node);
  }

  /** Sends a card that was let go back to its place. */
  redraw() {
    if (this.#view) this.#draw(this.#view, [], []);
  }

  refit() {
    this.#layout = undefined;
    this.redraw();
    fitEnding();
    for (const { node } of this.elements.cards.values()) settle(node);
  }

  /** @param {string | null} suit the one whose cards stand out */
  light(suit) {
    update(byId("app"), { "data-lit": suit });
  }

  /**
   * @param {View} view
   * @param {number[]} moved
   * @param {Event[]} events
   */
  #draw(view, moved, events) {
    const { table } = view;
    drawScore(view.sun);
    if (!this.#layout || !holds(this.#layout.plan, table)) {
      furnishPiles(table);
      const bounds = measureBounds(view.settings.large_indices);
      this.#layout = { bounds, plan: makePlan(table, bounds.space) };
    }
    const { plan, bounds } = this.#layout;
    const restoreFocus = holdFocus();
    if (events.includes("switched")) this.elements.clear();
    const before = sight(this.elements, bounds);
    this.elements.begin();
    this.#board.draw(table, plan);
    drawPiles(table, this.elements);
    const isTurnedOver = events.length === 1 && events[0] === "dissolved";
    const duration = animate(before, this.elements, bounds, { order: moved, isTurnedOver });
    showEnding(view);
    restoreFocus();
    this.#view = view;
    // The first frame of a move can do without these, so they wait until it has been drawn.
    afterFrame(() => {
      this.elements.addFaces();
      keepTabStops();
    });
    clearTimeout(this.#tidying);
    this.#tidying = setTimeout(() => this.elements.removeBuriedFaces(), duration);
  }

  #pointed() {
    return [...this.elements.cards.values()].find(({ card }) => card.pointed)?.node;
  }
}
