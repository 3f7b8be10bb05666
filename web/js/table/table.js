// The table as a whole: lays a view out, draws it and sets the difference in motion.

import { byId } from "../dom.js";
import { Board } from "./board.js";
import { celebrate } from "./celebration.js";
import { connectKeyboard, holdFocus } from "./focus.js";
import { layOut } from "./layout.js";
import { animate, refuse, settle, sight } from "./motion.js";
import { connectPointer } from "./pointer.js";

/**
 * @import { Action } from "#types/Action"
 * @import { Reply } from "#types/Reply"
 * @import { View } from "#types/View"
 */

/** @param {import("../connection.js").Act} act */
export function connectTable(act) {
  const board = new Board();
  /** @type {View | undefined} */
  let shown;

  /**
   * @param {View} view
   * @param {number[]} moved
   */
  function draw(view, moved) {
    const restoreFocus = holdFocus();
    if (shown?.deal_link !== view.deal_link) board.clear();
    const dissolving = shown?.table.columns.find((column) => column.dissolving)?.cards.map((card) => card.id);
    const wasDealtOut = `${dissolving}` === `${moved}` && view.table.founded === shown?.table.founded;
    const space = { ...freeSpace(), largeIndices: view.settings.large_indices };
    const before = sight(board.cards);
    board.draw(view.table, layOut(view.table, space));
    animate(before, board.cards, moved, wasDealtOut ? moved : []);
    celebrate(view.won);
    restoreFocus();
    shown = view;
  }

  const redraw = () => shown && draw(shown, []);
  connectPointer(board, act, redraw);
  connectKeyboard();
  addEventListener("resize", () => {
    redraw();
    for (const { node } of board.cards.values()) settle(node);
  });

  /**
   * @param {Reply} reply
   * @param {Action | null} action
   */
  return ({ view, moved }, action) => {
    const pointed = () => [...board.cards.values()].find(({ card }) => card.pointed)?.node;
    const wasPointed = pointed();
    draw(view, moved);
    const tapped = action && typeof action === "object" && "tap" in action && board.cards.get(action.tap);
    if (tapped && view.message?.tone === "refusal") refuse(tapped.node);
    if (pointed() !== wasPointed) pointed()?.scrollIntoView({ block: "nearest" });
  };
}

/** The room that the cards have without scrolling. */
function freeSpace() {
  const tableau = byId("tableau");
  const { top, width, right } = tableau.getBoundingClientRect();
  const panel = byId("panel").getBoundingClientRect();
  const below = panel.left < right ? panel.height : Number.parseFloat(getComputedStyle(tableau).marginBottom);
  return { width, height: Math.floor(document.documentElement.clientHeight - top - scrollY - below) };
}
