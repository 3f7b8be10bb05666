// How the game stands: the sun and its target, the stage, the cards gathered and the stock.

import { byId, element, flag, setText, update } from "./dom.js";
import { drawSun, lightSun } from "./table/sun.js";

const PACK = 104;

let shownStages = "";

/** @param {import("#types/View").View} view */
export function drawStatus({ sun, stages, table, lesson_step }) {
  const score = byId("score");
  if (!score.querySelector(".sun")) score.prepend(drawSun());
  lightSun(score, sun);
  const goal = lesson_step ?? sun.goal ?? "";
  setText(byId("goal"), goal);
  update(score, { "aria-label": `${goal} ${sun.label}`.trim() });
  setText(byId("gathered"), table.founded_label);
  byId("gathered").style.setProperty("--share", `${table.founded / PACK}`);
  update(byId("stock"), { "aria-label": table.stock_label, "data-empty": flag(!table.stock) });
  setText(byId("stock-count"), `${table.stock}`);
  if (JSON.stringify(stages) === shownStages) return;
  shownStages = JSON.stringify(stages);
  const items = stages.map(({ label, progress }) => {
    const state = { class: progress, "aria-current": progress === "current" ? "step" : "false" };
    return element("li", state, element("span", {}, label));
  });
  byId("stages").replaceChildren(...items);
}
