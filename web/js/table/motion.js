// Animation is the difference between two views: each card already lies in its new place, and
// glides there from where it was last seen. So nothing ever waits for it.

import { isOn } from "../appearance.js";
import { art } from "../art.js";
import { byId, element } from "../dom.js";
import { isSameSeat, moveTo } from "./seats.js";

/**
 * @import { Room } from "./room.js"
 * @import { Box } from "./row-layout.js"
 * @import { Seat, Seated } from "./seats.js"
 */

/** @typedef {Seated & { box: Box }} Sighting */

const GLIDE_MS = 320;
const GATHER_MS = 240;
const TURN_MS = 130;
/** However many cards move, the last one sets off within this time. */
const LONGEST_QUEUE_MS = 1700;
const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";

/** Layers above the table: for cards that wait their turn, and for those that fly. */
const WAITING = 400;
const FLYING = 600;

/** @type {WeakMap<HTMLElement, { animation: Animation, takeOff?: number }>} */
const flights = new WeakMap();

/**
 * Where the cards appear to be now, in mid-flight or under the pointer too.
 * @param {Map<number, Seated>} cards
 * @param {Room} room
 * @returns {Map<number, Sighting>}
 */
export function sight(cards, room) {
  /** @param {Seated} seated */
  const boxOf = ({ node, seat }) =>
    flights.has(node) || node.style.translate ? room.boxOf(node) : boxOfSeat(seat, room);
  return new Map([...cards].map(([id, seated]) => [id, { ...seated, box: boxOf(seated) }]));
}

/**
 * @param {Map<number, Sighting>} before
 * @param {Map<number, Seated>} after
 * @param {Room} room
 * @param {{ order: number[], isTurnedOver: boolean }} step the cards that were moved on purpose, first
 * to last, and whether they are a column that was turned over and dealt out
 */
export function animate(before, after, room, { order, isTurnedOver }) {
  const gone = [...before].filter(([id]) => !after.has(id)).map(([, sighting]) => sighting);
  const moving = [...after].filter(
    ([id, { seat, node }]) => !isSameSeat(before.get(id)?.seat, seat) || node.style.translate,
  );
  for (const [, { node }] of moving) settle(node);
  if (isOn("still")) {
    for (const { node } of gone) node.remove();
    return;
  }

  const head = isTurnedOver ? before.get(order[0] ?? -1)?.box : undefined;
  const queue = order.length > 0 ? order : moving.map(([id]) => id).filter((id) => !before.has(id));
  const interval = Math.min(head || queue.length < 13 ? 110 : 45, LONGEST_QUEUE_MS / queue.length);
  if (head) showPacket(head, interval * queue.length);
  for (const [id, { node, seat }] of moving) {
    const turn = Math.max(0, queue.indexOf(id));
    const delay = turn * interval;
    const [seen, home] = [before.get(id), boxOfSeat(seat, room)];
    const isTurned = head && queue.includes(id);
    if (!seen) deal(node, shift(home, room.stock), delay);
    else if (isTurned) turnOver(node, shift(home, seen.box), shift(home, head), delay);
    else fly(node, { transform: [shift(home, seen.box), "none"] }, timing(delay));
    // Cards that only close a gap stay in their layer.
    if (!seen || isTurned) node.style.zIndex = `${FLYING + turn}`;
    else if (queue.includes(id) || isFar(home, seen.box)) lift(node, seen.depth, turn, delay);
  }
  for (const sighting of gone) returnToStock(sighting, room.stock);
}

/**
 * Ends a card's drag or flight.
 * @param {HTMLElement} node
 */
export function settle(node) {
  const flight = flights.get(node);
  flights.delete(node);
  flight?.animation.cancel();
  clearTimeout(flight?.takeOff);
  Object.assign(node.style, { translate: "", zIndex: "" });
}

/**
 * A card that can't be played shakes its head.
 * @param {HTMLElement} node
 */
export function refuse(node) {
  if (!isOn("still")) node.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 260);
}

/**
 * @param {Seat} seat
 * @param {Room} room
 */
function boxOfSeat(seat, room) {
  // Until the first view is drawn there are no piles.
  return typeof seat === "number" ? (room.piles.get(seat) ?? room.stock) : seat;
}

/**
 * The transform that shows a card whose place is `home` at `box`.
 * @param {Box} home
 * @param {Box} box
 */
function shift(home, box) {
  const across = box.x + box.width / 2 - home.x - home.width / 2;
  const down = box.y + box.height / 2 - home.y - home.height / 2;
  return `translate(${across}px, ${down}px) scale(${box.height / home.height})`;
}

/**
 * @param {Box} home
 * @param {Box} box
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
 * @param {HTMLElement} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} options
 */
function fly(node, keyframes, options) {
  const animation = node.animate(keyframes, options);
  animation.onfinish = () => {
    clearTimeout(flights.get(node)?.takeOff);
    flights.delete(node);
    node.style.zIndex = "";
  };
  flights.set(node, { animation });
}

/**
 * Keeps a card above the table: in its old order while it waits, and in its turn as it flies. By a
 * timer, since animating the layer would wake the page's thread for every frame.
 * @param {HTMLElement} node
 * @param {number} depth
 * @param {number} turn
 * @param {number} delay
 */
function lift(node, depth, turn, delay) {
  /** @param {number} layer */
  const raiseTo = (layer) => node.style.setProperty("z-index", `${layer}`);
  const flight = flights.get(node);
  raiseTo(delay > 0 ? WAITING + depth : FLYING + turn);
  if (flight && delay > 0) flight.takeOff = setTimeout(raiseTo, delay, FLYING + turn);
}

/**
 * @param {HTMLElement} node
 * @param {string} atStock
 * @param {number} delay
 */
function deal(node, atStock, delay) {
  fly(node, { transform: [`${atStock} scaleX(0)`, "none"] }, timing(delay));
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
  fly(node, keyframes, { duration });
}

/**
 * The back of the gathered column, while its cards are dealt.
 * @param {Box} box
 * @param {number} dealing how long that takes
 */
function showPacket(box, dealing) {
  const packet = moveTo(element("div", { class: "packet" }, art("back", "packet")), box);
  byId("ghosts").append(packet);
  const duration = TURN_MS + dealing;
  const keyframes = { transform: ["scaleX(0)", "none", "none"], offset: [0, TURN_MS / duration, 1] };
  const flip = packet.animate(keyframes, { duration, delay: GATHER_MS + TURN_MS, fill: "backwards" });
  flip.onfinish = () => packet.remove();
}

/**
 * @param {Sighting} sighting
 * @param {Box} stock
 */
function returnToStock({ node, box }, stock) {
  settle(node);
  delete node.dataset.card;
  byId("ghosts").append(node);
  node.inert = true;
  const flight = node.animate({ transform: ["none", `${shift(box, stock)} scaleX(0)`] }, timing(0));
  flight.onfinish = () => node.remove();
}
