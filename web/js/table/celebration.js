// How a game ends on the felt: under a sunrise that grows with the score, or under a plain sign.

import { byId, element } from "../dom.js";
import { say } from "../labels.js";
import { drawSample } from "./card.js";
import { drawSun, RAYS } from "./sun.js";

/** The sunrise is this many card widths across. */
const SUNRISE_IN_CARDS = 8.7;

/** Cards narrower than this can't be read, so the sun takes their room. */
const NARROWEST_CARD = 32;

/** Who attends the sun: aces and kings always, and one more rank for every five rays. */
const HONOURS = [1, 13, 12, 11];

let shown = "";

/** @param {import("#types/View").View} view */
export function showEnding({ celebration, lost, sun, result }) {
  const stage = byId("ending");
  // The result card has the words, where there is one.
  const banner = result ? null : (celebration ?? (lost ? say("lost-banner") : null));
  const look = JSON.stringify([celebration, banner]);
  if (look === shown) return;
  shown = look;
  byId("columns").hidden = celebration !== null;
  stage.className = lost ? "lost" : "won";
  stage.replaceChildren(
    ...(celebration ? sunrise(sun.rays) : []),
    ...(banner ? [element("p", {}, banner)] : []),
  );
  stage.style.setProperty("--glory", `${sun.rays / RAYS}`);
  fitEnding();
}

export function fitEnding() {
  const stage = byId("ending");
  if (!stage.firstChild) return;
  const width = Math.min(stage.offsetWidth, stage.offsetHeight) / SUNRISE_IN_CARDS;
  stage.style.setProperty("--w", `${width}px`);
  stage.classList.toggle("small", width < NARROWEST_CARD);
}

/** @param {number} rays */
function sunrise(rays) {
  const ranks = HONOURS.slice(0, 2 + Math.floor(rays / 5));
  const honours = [..."SHCD"].flatMap((suit) => ranks.map((rank) => drawSample(rank, suit)));
  const sparks = Array.from({ length: rays === RAYS ? 2 * RAYS : 0 }, () => element("i", { class: "spark" }));
  for (const ring of [honours, sparks]) {
    for (const [order, part] of ring.entries()) {
      part.style.setProperty("--order", `${order}`);
      part.style.setProperty("--turn", `${order / ring.length}turn`);
    }
  }
  return [element("div", { class: "glow" }), ...sparks, ...honours, drawSun(rays)];
}
