// One card's flight, from start to landing.

const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";

/** Layers above the table: for cards that wait their turn, and for those that fly. */
const WAITING = 400;
const FLYING = 600;

/**
 * The transforms that a card passes through, each with its time in milliseconds.
 * @typedef {[time: number, transform: string][]} Route
 */

/** @type {Map<HTMLElement, { animation: Animation, takeOff?: number, isUnconfirmed?: boolean }>} */
const flights = new Map();

/**
 * Flies a card along its route, and holds it at the end until `duration` is up. Each landing makes
 * the browser paint, so cards that set off together land together.
 * @param {HTMLElement} node
 * @param {Route} route
 * @param {number} duration
 */
export function fly(node, route, duration) {
  const stops = route.map(([time, transform]) => ({ offset: time / duration, transform, easing: EASING }));
  const keyframes = [{ ...stops[0], offset: 0 }, ...stops, { ...stops.at(-1), offset: 1 }];
  const animation = node.animate(keyframes, duration);
  animation.onfinish = () => land(node);
  flights.set(node, { animation });
}

/**
 * Starts a card on its way before the session has answered. It waits at the end until it is settled.
 * @param {HTMLElement} node
 * @param {string} transform
 * @param {number} duration
 */
export function setOff(node, transform, duration) {
  const animation = node.animate(
    { transform: ["none", transform] },
    { duration, easing: EASING, fill: "forwards" },
  );
  flights.set(node, { animation, isUnconfirmed: true });
  lift(node, { turn: 0 });
}

/** @param {HTMLElement} node */
export function isUnconfirmed(node) {
  return !!flights.get(node)?.isUnconfirmed;
}

/**
 * Keeps a flying card above the table: by its `depth` until `delay` is up, and then by its `turn`.
 * It uses a timer, since animating the layer would wake the page's thread for every frame.
 * @param {HTMLElement} node
 * @param {{ turn: number, depth?: number, delay?: number }} order
 */
export function lift(node, { turn, depth = 0, delay = 0 }) {
  /** @param {number} layer */
  const raiseTo = (layer) => node.style.setProperty("z-index", `${layer}`);
  const flight = flights.get(node);
  raiseTo(delay > 0 ? WAITING + depth : FLYING + turn);
  if (flight && delay > 0) flight.takeOff = setTimeout(raiseTo, delay, FLYING + turn);
}

/**
 * Whether a card is away from its home, in flight or dragged.
 * @param {HTMLElement} node
 */
export function isAway(node) {
  return flights.has(node) || node.style.transform !== "";
}

/**
 * Ends a card's flight or drag.
 * @param {HTMLElement} node
 */
export function settle(node) {
  land(node);
  node.style.transform = "";
  node.removeAttribute("data-dragged");
}

/** @param {HTMLElement} node */
function land(node) {
  const flight = flights.get(node);
  if (!flight) return;
  flights.delete(node);
  flight.animation.cancel();
  clearTimeout(flight.takeOff);
  node.style.zIndex = "";
}
