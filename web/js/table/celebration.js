// A sun whose rays are cards.

import { art } from "../art.js";
import { byId, element } from "../dom.js";
import { say } from "../labels.js";
import { drawSample } from "./card.js";

/** @param {boolean} isWon */
export function celebrate(isWon) {
  const stage = byId("celebration");
  const banner = isWon ? say("won-banner") : undefined;
  if (stage.querySelector("p")?.textContent === banner) return;
  stage.replaceChildren(...(banner ? sunrise(banner) : []));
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
