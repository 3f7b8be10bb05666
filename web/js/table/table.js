// The table as a whole: lays a view out, draws it and sets the difference in motion.

import { Board } from "./board.js";
import { celebrate } from "./celebration.js";
import { settle } from "./flight.js";
import { connectKeyboard, holdFocus } from "./focus.js";
import { layOut } from "./layout.js";
import { animate, refuse, sight } from "./motion.js";
import { connectPointer } from "./pointer.js";
import { measureRoom } from "./room.js";

/**
 * @import { Action } from "#types/Action"
 * @import { Reply } from "#types/Reply"
 * @import { View } from "#types/View"
 */

/** @param {import("../connection.js").Act} act */
export function connectTable(act) {
  const board = new Board();
  const { seats } = board;
  /** @type {View | undefined} */
  let shown;
  /** @type {import("./room.js").Room | undefined} */
  let shownIn;
  /** @type {HTMLElement | undefined} */
  let wasPointed;
  const pointed = () => [...seats.cards.values()].find(({ card }) => card.pointed)?.node;

  /**
   * @param {View} view
   * @param {number[]} moved
   */
  function draw(view, moved) {
    const restoreFocus = holdFocus();
    if (shown?.deal_link !== view.deal_link) seats.clear();
    const dissolving = shown?.table.columns.find((column) => column.dissolving)?.cards.map((card) => card.id);
    const wasDealtOut = `${dissolving}` === `${moved}` && view.table.founded === shown?.table.founded;
    const room = measureRoom();
    const before = sight(seats, room);
    board.draw(view.table, layOut(view.table, { ...room, largeIndices: view.settings.large_indices }));
    animate(before, seats, room, { order: moved, isTurnedOver: wasDealtOut });
    celebrate(view.won);
    restoreFocus();
    shown = view;
    shownIn = room;
  }

  const redraw = () => shown && draw(shown, []);
  connectPointer(seats, act, redraw);
  connectKeyboard();
  addEventListener("resize", () => {
    redraw();
    for (const { node } of seats.cards.values()) settle(node);
  });

  return {
    /**
     * @param {Reply} reply
     * @param {Action | null} action
     */
    show({ view, moved }, action) {
      wasPointed = pointed();
      draw(view, moved);
      const tapped = action && typeof action === "object" && "tap" in action && seats.cards.get(action.tap);
      if (tapped && view.message?.tone === "refusal") refuse(tapped.node);
    },

    /** Call when the rest of the page is drawn: new words, or a scroll bar, may have taken some room. */
    fit() {
      const { width, height } = measureRoom();
      if (width !== shownIn?.width || height !== shownIn.height) redraw();
      if (pointed() !== wasPointed) pointed()?.scrollIntoView({ block: "nearest" });
    },
  };
}
