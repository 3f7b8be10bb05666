// A sun whose rays are cards.

import { art } from "../art.js";
import { byId, element } from "../dom.js";
import { drawSample } from "./card.js";

/** @param {string | null} banner */
export function celebrate(banner) {
  const stage = byId("celebration");
  if ((stage.querySelector("p")?.textContent ?? null) === banner) return;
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
