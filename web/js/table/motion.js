// Animation is the difference between two views: each card already lies in its new place, and
// glides there from where it was last seen. So nothing ever waits for it.

import { isOn } from "../appearance.js";
import { art } from "../art.js";
import { byId, element } from "../dom.js";

/** @import { Seated } from "./board.js" */

/** @typedef {Seated & { box: DOMRect }} Sighting */

const GLIDE_MS = 320;
const GATHER_MS = 240;
const TURN_MS = 130;
/** However many cards move, the last one sets off within this time. */
const LONGEST_QUEUE_MS = 1700;
const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";

/**
 * Where the cards appear to be now, in mid-flight or under the pointer too.
 * @param {Map<number, Seated>} cards
 * @returns {Map<number, Sighting>}
 */
export function sight(cards) {
  return new Map(
    [...cards].map(([id, seated]) => [id, { ...seated, box: seated.node.getBoundingClientRect() }]),
  );
}

/**
 * @param {Map<number, Sighting>} before
 * @param {Map<number, Seated>} after
 * @param {number[]} order the cards that were moved on purpose, first to last
 * @param {number[]} turned the cards of a column that was turned over and dealt out
 */
export function animate(before, after, order, turned) {
  const gone = [...before].filter(([id]) => !after.has(id)).map(([, sighting]) => sighting);
  const moving = [...after].filter(
    ([id, { seat, node }]) => before.get(id)?.seat !== seat || node.style.translate,
  );
  for (const [, { node }] of moving) settle(node);
  if (isOn("still")) {
    for (const { node } of gone) node.remove();
    return;
  }

  // Every box is read before anything is animated, so that the page is laid out once.
  const stock = byId("stock").getBoundingClientRect();
  const flights = moving.map(([id, { node }]) => ({ id, node, home: node.getBoundingClientRect() }));
  const head = before.get(turned[0] ?? -1)?.box;
  const queue = order.length > 0 ? order : flights.map(({ id }) => id).filter((id) => !before.has(id));
  const interval = Math.min(head || queue.length < 13 ? 110 : 45, LONGEST_QUEUE_MS / queue.length);
  if (head) showPacket(head, interval * turned.length);
  for (const { id, node, home } of flights) {
    const turn = Math.max(0, queue.indexOf(id));
    const delay = turn * interval;
    const seen = before.get(id);
    if (!seen) deal(node, shift(home, stock), delay);
    else if (head && turned.includes(id)) turnOver(node, shift(home, seen.box), shift(home, head), delay);
    else node.animate({ transform: [shift(home, seen.box), "none"] }, timing(delay));
    // Cards that only close a gap stay in their layer.
    if (queue.includes(id) || !seen || isFar(home, seen.box))
      lift(node, seen?.depth ?? 0, turn, delay + (head ? GATHER_MS + TURN_MS * 2 : 0));
  }
  for (const sighting of gone) returnToStock(sighting, stock);
}

/**
 * Ends a card's drag or flight.
 * @param {HTMLElement} node
 */
export function settle(node) {
  node.style.translate = "";
  for (const animation of node.getAnimations()) animation.cancel();
}

/**
 * A card that can't be played shakes its head.
 * @param {HTMLElement} node
 */
export function refuse(node) {
  if (!isOn("still")) node.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 260);
}

/**
 * The transform that shows a card whose place is `home` at `box`.
 * @param {DOMRect} home
 * @param {DOMRect} box
 */
function shift(home, box) {
  const across = box.x + box.width / 2 - home.x - home.width / 2;
  const down = box.y + box.height / 2 - home.y - home.height / 2;
  return `translate(${across}px, ${down}px) scale(${box.height / home.height})`;
}

/**
 * @param {DOMRect} home
 * @param {DOMRect} box
 */
function isFar(home, box) {
  return Math.hypot(home.x - box.x, home.y - box.y) > home.width;
}

/**
 * @param {number} delay
 * @returns {KeyframeAnimationOptions}
 */
function timing(delay) {
  return { duration: GLIDE_MS, delay, easing: EASING, fill: "backwards" };
}

/**
 * Keeps a card above the table: in its old order while it waits, and in its turn as it flies.
 * @param {HTMLElement} node
 * @param {number} depth
 * @param {number} turn
 * @param {number} delay
 */
function lift(node, depth, turn, delay) {
  const keyframes = { zIndex: [400 + depth, 600 + turn] };
  node.animate(keyframes, { ...timing(delay), easing: "step-start" });
}

/**
 * @param {HTMLElement} node
 * @param {string} atStock
 * @param {number} delay
 */
function deal(node, atStock, delay) {
  node.animate({ transform: [`${atStock} scaleX(0)`, "none"] }, timing(delay));
}

/**
 * Gathers a card to the head of its column, turns it edge-on, and deals it out from there.
 * @param {HTMLElement} node
 * @param {string} atStart
 * @param {string} atHead
 * @param {number} delay
 */
function turnOver(node, atStart, atHead, delay) {
  const departure = GATHER_MS + TURN_MS * 2 + delay;
  const duration = departure + GLIDE_MS;
  const keyframes = [
    { transform: `${atStart} scaleX(1)`, easing: EASING },
    { transform: `${atHead} scaleX(1)`, offset: GATHER_MS / duration },
    { transform: `${atHead} scaleX(0)`, offset: (GATHER_MS + TURN_MS) / duration },
    { transform: `${atHead} scaleX(0)`, offset: departure / duration, easing: EASING },
    { transform: "none" },
  ];
  node.animate(keyframes, duration);
}

/**
 * The back of the gathered column, while its cards are dealt.
 * @param {DOMRect} box
 * @param {number} dealing how long that takes
 */
function showPacket(box, dealing) {
  const tableau = byId("tableau");
  const origin = tableau.getBoundingClientRect();
  const packet = element("div", { class: "packet" }, art("back", "packet"));
  Object.assign(packet.style, { left: `${box.x - origin.x}px`, top: `${box.y - origin.y}px` });
  byId("ghosts").append(packet);
  const duration = TURN_MS + dealing;
  const keyframes = { transform: ["scaleX(0)", "none", "none"], offset: [0, TURN_MS / duration, 1] };
  const flip = packet.animate(keyframes, { duration, delay: GATHER_MS + TURN_MS, fill: "backwards" });
  flip.onfinish = () => packet.remove();
}

/**
 * @param {Sighting} sighting
 * @param {DOMRect} stock
 */
function returnToStock({ node, box }, stock) {
  settle(node);
  delete node.dataset.card;
  byId("ghosts").append(node);
  node.inert = true;
  const flight = node.animate({ transform: ["none", `${shift(box, stock)} scaleX(0)`] }, timing(0));
  flight.onfinish = () => node.remove();
}
