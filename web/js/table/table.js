// The table as a whole: lays a view out, draws it and sets the difference in motion.

import { Board } from "./board.js";
import { measureBounds } from "./bounds.js";
import { celebrate } from "./celebration.js";
import { settle } from "./flight.js";
import { connectKeyboard, holdFocus } from "./focus.js";
import { layOut } from "./layout.js";
import { animate, refuse, sight } from "./motion.js";
import { connectPointer } from "./pointer.js";

/**
 * @import { Action } from "#types/Action"
 * @import { Reply } from "#types/Reply"
 * @import { View } from "#types/View"
 */

/** @param {import("../connection.js").Act} act */
export function connectTable(act) {
  const board = new Board();
  const { elements } = board;
  /** @type {View | undefined} */
  let shown;
  /** @type {import("./bounds.js").Bounds | undefined} */
  let shownIn;
  /** @type {HTMLElement | undefined} */
  let wasPointed;
  const pointed = () => [...elements.cards.values()].find(({ card }) => card.pointed)?.node;

  /**
   * @param {View} view
   * @param {number[]} moved
   * @param {Reply["events"]} events
   */
  function draw(view, moved, events) {
    const restoreFocus = holdFocus();
    if (events.includes("switched")) elements.clear();
    const bounds = measureBounds();
    const before = sight(elements, bounds);
    board.draw(view.table, layOut(view.table, { ...bounds, largeIndices: view.settings.large_indices }));
    animate(before, elements, bounds, { order: moved, isTurnedOver: events.includes("dissolved") });
    celebrate(view.celebration);
    restoreFocus();
    shown = view;
    shownIn = bounds;
  }

  const redraw = () => shown && draw(shown, [], []);
  connectPointer(elements, act, redraw);
  connectKeyboard();
  addEventListener("resize", () => {
    redraw();
    for (const { node } of elements.cards.values()) settle(node);
  });

  return {
    /**
     * @param {Reply} reply
     * @param {Action | null} action
     */
    show({ view, moved, events }, action) {
      wasPointed = pointed();
      draw(view, moved, events);
      const tapped =
        action && typeof action === "object" && "tap" in action && elements.cards.get(action.tap);
      if (tapped && events.includes("refused")) refuse(tapped.node);
    },

    /** Call when the rest of the page is drawn: new words, or a scroll bar, may have taken some room. */
    fit() {
      const { width, height } = measureBounds();
      if (width !== shownIn?.width || height !== shownIn.height) redraw();
      if (pointed() !== wasPointed) pointed()?.scrollIntoView({ block: "nearest" });
    },
  };
}
