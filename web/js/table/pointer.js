// Taps and drags become actions.

import { all, byId, targetOf } from "../dom.js";

/**
 * @import { Act } from "../connection.js"
 * @import { PlacedCard, CardElements } from "./card-elements.js"
 */

/** A pointer that strays this far is dragging or scrolling, not tapping. */
export const DRAG_THRESHOLD = 10;
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_REACH = 16;

/**
 * @param {CardElements} elements
 * @param {Act} act
 * @param {() => void} redraw sends a card that was let go back to its place
 */
export function connectPointer(elements, act, redraw) {
  /** @type {{ placed: PlacedCard, start: PointerEvent, isMoving: boolean } | null} */
  let drag = null;
  /** @type {MouseEvent | null} */
  let lastTap = null;
  let swallowsClick = false;
  const app = byId("app");
  /** @param {Event} event */
  const cardOf = (event) => elements.cards.get(Number(targetOf(event, "[data-card]")?.dataset.card));

  app.addEventListener("click", (event) => {
    const placed = cardOf(event);
    // Clicks from a keyboard or a screen reader have no count, and no place to compare.
    const isPhysical = event.detail > 0;
    if (isPhysical && (swallowsClick || (placed && isSecondTap(lastTap, event)))) return;
    if (targetOf(event, "#stock:not(.empty)")) act("advance");
    if (!placed) return;
    lastTap = event;
    act({ tap: placed.card.id });
  });

  app.addEventListener("pointerdown", (start) => {
    const placed = cardOf(start);
    swallowsClick = false;
    if (start.isPrimary && start.button === 0 && placed?.card.available)
      drag = { placed, start, isMoving: false };
  });

  addEventListener("pointermove", (event) => {
    if (drag?.start.pointerId !== event.pointerId) return;
    const { node, card } = drag.placed;
    const [across, down] = [event.pageX - drag.start.pageX, event.pageY - drag.start.pageY];
    if (!drag.isMoving && Math.hypot(across, down) < DRAG_THRESHOLD) return;
    drag.isMoving = true;
    node.classList.add("dragged");
    node.style.translate = `${across}px ${down}px`;
    for (const pile of all(".pile"))
      pile.classList.toggle("target", card.targets.includes(Number(pile.dataset.pile)));
  });

  /** @param {PointerEvent} event */
  async function letGo(event) {
    if (drag?.start.pointerId !== event.pointerId) return;
    const { placed, start, isMoving } = drag;
    drag = null;
    if (!isMoving) return;
    swallowsClick = true;
    const { id } = placed.card;
    const pile = event.type === "pointerup" ? pileUnder(placed) : null;
    // An unsteady hand slides a little while clicking; that is still a click.
    const isSlip = event.type === "pointerup" && distance(start, event) < placed.node.offsetWidth / 2;
    const reply = isSlip ? await act({ tap: id }) : pile !== null && (await act({ drop: [id, pile] }));
    if (!reply) redraw();
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);
}

/**
 * The pile that a dragged card overlaps most, preferring one that takes it.
 * @param {PlacedCard} placed
 */
function pileUnder({ node, card }) {
  const box = node.getBoundingClientRect();
  const touched = all(".pile")
    .filter((pile) => !pile.contains(node))
    .map((pile) => ({ id: Number(pile.dataset.pile), area: overlap(box, pile.getBoundingClientRect()) }))
    .filter(({ area }) => area > 0)
    .sort((one, other) => other.area - one.area);
  return (touched.find(({ id }) => card.targets.includes(id)) ?? touched[0])?.id ?? null;
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlap(one, other) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(0, width) * Math.max(0, height);
}

/**
 * The second half of a double tap would land on the card that the first half uncovered.
 * @param {MouseEvent | null} first
 * @param {MouseEvent} second
 */
function isSecondTap(first, second) {
  return (
    !!first &&
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    distance(first, second) < DOUBLE_TAP_REACH
  );
}

/**
 * @param {MouseEvent} one
 * @param {MouseEvent} other
 */
function distance(one, other) {
  return Math.hypot(one.pageX - other.pageX, one.pageY - other.pageY);
}
