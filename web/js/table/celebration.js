// How a game ends: under a sun whose rays are cards, or under a plain sign.

import { art } from "../art.js";
import { byId, element } from "../dom.js";
import { say } from "../labels.js";
import { drawSample } from "./card.js";

/** The sunrise is this many card widths across. */
const SUNRISE_IN_CARDS = 8.7;

/** @param {import("#types/View").View} view */
export function showEnding({ celebration, lost }) {
  const stage = byId("ending");
  const banner = celebration ?? (lost ? say("lost-banner") : null);
  if ((stage.querySelector("p")?.textContent ?? null) === banner) return;
  stage.className = lost ? "lost" : "won";
  stage.replaceChildren(...(celebration ? sunrise(celebration) : banner ? [element("p", {}, banner)] : []));
  fitEnding();
}

export function fitEnding() {
  const stage = byId("ending");
  if (!stage.firstChild) return;
  stage.style.setProperty("--w", `${Math.min(stage.offsetWidth, stage.offsetHeight) / SUNRISE_IN_CARDS}px`);
}

/** @param {string} banner */
function sunrise(banner) {
  const honours = [..."SHCD"].flatMap((suit) => [1, 13, 12, 11].map((rank) => drawSample(rank, suit)));
  for (const [order, card] of honours.entries()) {
    card.style.setProperty("--order", `${order}`);
    card.style.setProperty("--turn", `${order / honours.length}turn`);
  }
  return [element("div", { class: "rays" }), ...honours, art("sun", "sun"), element("p", {}, banner)];
}
