// Dragging a card to a pile.

import { afterFrame, all, targetOf } from "../dom.js";

/** @import { CardElements, PlacedCard } from "../table/card-elements.js" */

/** A pointer that strays this far is dragging or scrolling, not tapping. */
export const DRAG_THRESHOLD = 10;

/**
 * Returns a function that tells whether the last pointer was dealt with here, so that its click isn't.
 * @param {CardElements} elements
 * @param {import("./recogniser.js").Intentions} intend
 * @param {(start: PointerEvent) => void} onTap for a drag so short that it was meant as one
 */
export function connectDragging(elements, intend, onTap) {
  /** @type {{ placed: PlacedCard, start: PointerEvent, farthest: number } | null} */
  let drag = null;
  let wasDragged = false;

  addEventListener("pointerdown", (start) => {
    const node = targetOf(start, "[data-card]") ?? targetOf(start, ".pile")?.lastElementChild;
    const placed = elements.cards.get(Number(node?.getAttribute("data-card") ?? Number.NaN));
    wasDragged = false;
    if (!start.isPrimary || start.button !== 0 || !placed?.card.available) return;
    drag = { placed, start, farthest: 0 };
    placed.node.toggleAttribute("data-pressed", placed.card.goes_to !== null);
  });

  addEventListener("pointermove", (event) => {
    if (drag?.start.pointerId !== event.pointerId) return;
    const { node, card } = drag.placed;
    const [across, down] = [event.pageX - drag.start.pageX, event.pageY - drag.start.pageY];
    drag.farthest = Math.max(drag.farthest, Math.hypot(across, down));
    if (drag.farthest < DRAG_THRESHOLD) return;
    node.toggleAttribute("data-dragged", true);
    node.style.transform = `translate(${across}px, ${down}px)`;
    markTargets(card.targets);
  });

  /** @param {PointerEvent} event */
  function letGo(event) {
    if (drag?.start.pointerId !== event.pointerId) return;
    const { placed, farthest, start } = drag;
    drag = null;
    // By then any flight has begun, and keeps the card's layer.
    afterFrame(() => placed.node.removeAttribute("data-pressed"));
    if (farthest < DRAG_THRESHOLD) return;
    wasDragged = true;
    markTargets([]);
    const isLifted = event.type === "pointerup";
    // An unsteady hand slides a little while tapping. One that went further and came back said no.
    if (isLifted && farthest < placed.node.offsetWidth / 2) {
      intend.drop(placed.card.id, null);
      onTap(start);
    } else intend.drop(placed.card.id, isLifted ? pileUnder(placed) : null);
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);
  return () => wasDragged;
}

/** @param {number[]} targets */
function markTargets(targets) {
  for (const pile of all(".pile"))
    pile.toggleAttribute("data-target", targets.includes(Number(pile.dataset.pile)));
}

/**
 * The pile that a dragged card overlaps most, preferring one that takes it; `null` if that is its own.
 * @param {PlacedCard} placed
 */
function pileUnder({ node, card, home }) {
  const box = node.getBoundingClientRect();
  const touched = all(".pile")
    .map((pile) => ({ id: Number(pile.dataset.pile), area: overlap(box, pile.getBoundingClientRect()) }))
    .filter(({ area }) => area > 0)
    .sort((one, other) => other.area - one.area);
  if (touched[0]?.id === home) return null;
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
