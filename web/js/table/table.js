// The table as a whole: lays a view out, draws it and sets the difference in motion.

import { afterFrame, all } from "../dom.js";
import { Board } from "./board.js";
import { measureBounds, overflows } from "./bounds.js";
import { CardElements } from "./card-elements.js";
import { showEnding } from "./celebration.js";
import { settle } from "./flight.js";
import { holdFocus, keepTabStops } from "./focus.js";
import { holds, makePlan } from "./layout/plan.js";
import { animate, launch, refuse, ripple, sight } from "./motion.js";
import { drawPiles, furnishPiles } from "./piles.js";
import { bringIntoSight, connectScrolling } from "./scrolling.js";
import { aimSpotlight } from "./spotlight.js";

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
const UPHEAVALS = ["dissolved", "shuffled", "switched", "lost"];

/** On the tour the columns keep their places, unless the cards could grow by this much. */
const WORTH_GROWING = 1.15;

export class Table {
  elements = new CardElements();
  #board = new Board(this.elements);
  /** @type {View | undefined} */
  #view;
  /** @type {{ plan: import("./layout/plan.js").Plan, bounds: import("./bounds.js").Bounds } | undefined} */
  #layout;
  #tidying = 0;
  #attention;

  /** @param {import("../attention.js").Attention} attention */
  constructor(attention) {
    this.#attention = attention;
    connectScrolling();
  }

  /**
   * Call once the rest of the page is drawn, since the cards get the room that is left.
   * @param {Reply} reply
   * @param {Action | null} action
   */
  show({ view, moved, events, news }, action) {
    const tapped = action && typeof action === "object" && "tap" in action ? action.tap : null;
    const hasNews = news.some((part) => ["message", "task", "result"].includes(part));
    // After a tap on a card the next may be on its way, so nothing may shift unless a new task is set.
    const isAiming =
      tapped !== null ? !news.includes("task") && !view.result : !hasNews && events.length === 0;
    if (this.#wantsNewPlan(view, events, isAiming)) this.#layout = undefined;
    const isFirst = !this.#view;
    this.#draw(view, moved, events);
    if (events.includes("toured")) ripple(all("#columns .open > .card"));
    const refused = events.includes("refused") && this.elements.cards.get(tapped ?? -1);
    if (refused) refuse(refused.node);
    afterFrame(() => bringIntoSight({ hasNews, isAiming: isAiming && !isFirst }));
  }

  /** Call when the player's attention has turned. */
  attend() {
    aimSpotlight(this.#attention, this.elements);
    const preview = this.#attention.preview();
    // Scrolling would take the card from under a mouse.
    const isAiming = preview ? !preview.isTapped : !document.querySelector("[data-spotlight=reason]");
    if (!preview && !isAiming && overflows()) this.#replan();
    bringIntoSight({ hasNews: !!this.#attention.note() && !preview, isAiming });
  }

  /** @param {number} id */
  launch(id) {
    const placed = this.elements.cards.get(id);
    return placed && this.#layout ? launch(placed, this.#layout.bounds) : null;
  }

  /** Sends a card that was let go back to its place. */
  redraw() {
    if (this.#view) this.#draw(this.#view, [], []);
  }

  refit() {
    this.#replan();
    for (const { node } of this.elements.cards.values()) settle(node);
    bringIntoSight({ hasNews: false, isAiming: true });
  }

  #replan() {
    this.#layout = undefined;
    this.redraw();
  }

  /**
   * @param {View} view
   * @param {Event[]} events
   * @param {boolean} isAiming
   */
  #wantsNewPlan({ settings, table }, events, isAiming) {
    if (!this.#layout || settings.large_indices !== this.#view?.settings.large_indices) return true;
    if (events.some((event) => UPHEAVALS.includes(event))) return true;
    if (isAiming) return false;
    const { plan, bounds } = this.#layout;
    const canGrow = () => makePlan(table, bounds.space).metrics.width >= plan.metrics.width * WORTH_GROWING;
    return overflows() || (events.includes("toured") && canGrow());
  }

  /**
   * @param {View} view
   * @param {number[]} moved
   * @param {Event[]} events
   */
  #draw(view, moved, events) {
    const { table } = view;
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
    aimSpotlight(this.#attention, this.elements);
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
}
