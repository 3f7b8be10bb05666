// Every pointer and key event passes here first. What wasn't meant stops here; a tap on the table
// becomes an intention, and one on a button goes on to that button as a click.

import { all, byId, targetOf } from "../dom.js";
import { connectDragging, DRAG_THRESHOLD } from "./dragging.js";
import { DOUBLE_TAP_MS, Presses } from "./presses.js";
import { connectShortcuts } from "./shortcuts.js";

/**
 * @typedef {object} Intentions
 * @property {(id: number, isByFinger: boolean) => void} card
 * @property {(id: number | null) => void} consider the card under the mouse or the keyboard's ring
 * @property {(id: number) => void} pile
 * @property {(card: number, pile: number | null) => void} drop
 * @property {() => void} onward the big button, or the stock
 * @property {() => void} sun
 * @property {() => void} felt
 * @property {(action: import("#types/Action").Action) => void} command
 */

const CONTROLS = ".pile, [data-card], #stock, button, summary, label, input, dialog";
const REPEATING = "#undo, #redo, .pile, label, input";

/** How long the big button must be left alone after a win, and after a loss, which is easier to miss. */
const REST_MS = { won: DOUBLE_TAP_MS, lost: 1000 };

/**
 * Returns what to call with the events of each reply.
 * @param {import("../table/card-elements.js").CardElements} elements
 * @param {Intentions} intend
 */
export function connectInput(elements, intend) {
  const presses = new Presses();
  const onward = () => presses.isResting(performance.now()) || intend.onward();
  let isByFinger = false;
  const noteFinger = (/** @type {PointerEvent} */ { pointerType }) => {
    isByFinger = pointerType !== "mouse";
  };
  addEventListener("pointerdown", noteFinger, { capture: true });
  const wasDragged = connectDragging(elements, intend, (start) =>
    press(start, { x: start.x, y: start.y }, performance.now()),
  );
  connectShortcuts(onward, intend);
  connectConsidering(intend);

  /**
   * Returns whether the press was meant.
   * @param {Event} event
   * @param {{ x: number, y: number } | null} point
   * @param {number} time
   */
  function press(event, point, time = event.timeStamp) {
    const control = targetOf(event, "label, .pile") ?? targetOf(event, CONTROLS);
    if (!control) {
      if (targetOf(event, "#tableau")) intend.felt();
      return true;
    }
    const repeats = control.matches(REPEATING);
    const ready = new Map(all("#tableau .playable").map((card) => [card, card.style.translate]));
    if (!presses.admits({ control, point, time, repeats, ready })) return false;
    if (point && !repeats && control.matches("#buttons button")) showResting(control);
    const { card, pile, action } = control.dataset;
    if (pile) intend.pile(Number(pile));
    else if (card) intend.card(Number(card), isByFinger && point !== null);
    else if (control.id === "score") intend.sun();
    else if (control.matches("#main, #stock:not([data-empty])")) onward();
    else if (action && control.closest("#tools")) intend.command(/** @type {never} */ (action));
    return true;
  }

  addEventListener(
    "click",
    (event) => {
      const point = event.detail > 0 ? { x: event.clientX, y: event.clientY } : null;
      if ((point && wasDragged()) || !press(event, point)) stop(event);
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Escape") presses.forget();
      // A held key would go on pressing whatever has the focus next.
      const isHeld = event.repeat && (event.key === "Enter" || event.key === " ");
      const isTyping = event.key === " " && targetOf(event, "input");
      if (isHeld && !isTyping && !targetOf(event, "#undo, #redo")) stop(event);
    },
    { capture: true },
  );
  const dialogs = new MutationObserver(() => presses.changeScreen());
  for (const dialog of all("dialog")) dialogs.observe(dialog, { attributeFilter: ["open"] });
  hearTouchesEarly((event, point) => wasDragged() || press(event, point));

  /** @param {import("#types/Event").Event[]} events */
  return (events) => {
    const ending = events.find((event) => event === "won" || event === "lost");
    if (ending) presses.rest(performance.now(), REST_MS[ending]);
    else if (events.includes("taken_back") || events.includes("switched")) presses.rest(0, 0);
    if (ending || events.includes("switched")) presses.changeScreen();
  };
}

/** @param {Intentions} intend */
function connectConsidering(intend) {
  /** @param {Event} event */
  function consider(event) {
    const id = targetOf(event, "#tableau [data-card]")?.dataset.card;
    intend.consider(id ? Number(id) : null);
  }
  // Only a mouse that moves is looking: a card may slide under one that lies still.
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && consider(event));
  addEventListener("focusin", (event) => targetOf(event, ":focus-visible") && consider(event));
}

/**
 * A button that would take no second tap just now looks it.
 * @param {HTMLElement} button
 */
function showResting(button) {
  button.toggleAttribute("data-resting", true);
  setTimeout(() => button.removeAttribute("data-resting"), DOUBLE_TAP_MS);
}

/**
 * A browser makes a click out of a tap only after several hit tests and a pretended hover, which
 * together take a slow phone longer than the move does. This acts the moment the finger lifts.
 * @param {(event: Event, point: { x: number, y: number }) => void} onTap
 */
function hearTouchesEarly(onTap) {
  /** @type {Touch | undefined} */
  let landed;
  const note = (/** @type {TouchEvent} */ { touches }) => {
    landed = touches.length === 1 ? touches[0] : undefined;
    // An earlier click leaves a caret, for which Chromium searches the whole table after each change.
    if (getSelection()?.isCollapsed) getSelection()?.removeAllRanges();
  };
  byId("app").addEventListener("touchstart", note, { passive: true });
  byId("app").addEventListener("touchend", (event) => {
    const lifted = event.changedTouches[0];
    // A touch that scrolled the page, or stopped it scrolling, can't be cancelled.
    if (!landed || !lifted || !event.cancelable) return;
    const [x, y] = [lifted.clientX, lifted.clientY];
    const isStill = Math.hypot(x - landed.clientX, y - landed.clientY) < DRAG_THRESHOLD;
    if (!isStill || !targetOf(event, ".pile, [data-card], #stock, #main, #tools button")) return;
    event.preventDefault();
    // The browser's own tap would have taken the keyboard's ring away.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    onTap(event, { x, y });
  });
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopPropagation();
}
