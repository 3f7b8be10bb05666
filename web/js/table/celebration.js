// How a win is celebrated on the felt: a sunrise among the cards, with more of them for each star.

import { byId, element } from "../dom.js";
import { drawSample } from "./card.js";
import { drawSun, RAYS } from "./sun.js";

/** The sunrise is this many card widths across. */
const SUNRISE_IN_CARDS = 8.2;

/** Who attends the sun: aces and kings for any win, and one more rank for each further star. */
const HONOURS = [1, 13, 12, 11];
const SUITS = [..."SHCD"];

/** A win that has no stars of its own, such as a puzzle's, is celebrated as this many. */
const UNSTARRED = 2;

let shown = "";

/** @param {import("#types/View").View} view */
export function showEnding({ celebration, sun, result, game }) {
  const stage = byId("ending");
  // The result card has the words, where there is one.
  const banner = result ? null : celebration;
  const look = JSON.stringify(celebration && [game, banner, celebration]);
  if (look === shown) return;
  shown = look;
  byId("columns").hidden = celebration !== null;
  stage.replaceChildren(
    ...(celebration ? sunrise(sun.rays, result?.stars ?? UNSTARRED) : []),
    ...(banner ? [element("p", {}, banner)] : []),
  );
  watcher.observe(stage);
  fitEnding();
}

/** The result's words arrive one by one, and take room from it. */
const watcher = new ResizeObserver(fitEnding);

function fitEnding() {
  const stage = byId("ending");
  if (!stage.firstChild) return;
  const width = Math.min(stage.offsetWidth, stage.offsetHeight) / SUNRISE_IN_CARDS;
  stage.style.setProperty("--w", `${width}px`);
}

/**
 * @param {number} rays
 * @param {number} stars
 */
function sunrise(rays, stars) {
  const ranks = HONOURS.slice(0, 1 + stars);
  const honours = SUITS.flatMap((suit) => ranks.map((rank) => drawSample(rank, suit)));
  const flock = SUITS.slice(0, stars).flatMap((suit) =>
    Array.from({ length: RAYS }, (_, order) => drawSample(order + 1, suit)),
  );
  for (const card of flock) card.classList.add("flying");
  const sparks = Array.from({ length: (stars - 1) * RAYS }, () => element("i", { class: "spark" }));
  for (const ring of [honours, flock, sparks]) {
    for (const [order, part] of ring.entries()) {
      part.style.setProperty("--order", `${order}`);
      part.style.setProperty("--turn", `${order / (ring === flock ? RAYS - 0.4 : ring.length)}turn`);
    }
  }
  return [element("div", { class: "glow" }), ...sparks, ...flock, ...honours, drawSun(rays)];
}
