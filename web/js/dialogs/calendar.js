// A month of the deals of the day, with the stars of each that was won.

import { icon } from "../art.js";
import { button, element, update } from "../dom.js";
import { drawStars } from "../table/sun.js";

/** @typedef {(action: import("#types/Action").Action) => void} Choose */

/**
 * @param {import("#types/Calendar").Calendar} calendar
 * @param {Choose} choose
 */
export function drawCalendar({ title, run, weekdays, first_weekday, days, earlier, later }, choose) {
  /** @type {(id: string, offer: import("#types/Offer").Offer | null) => HTMLElement} */
  const arrow = (id, offer) => {
    if (!offer) return element("span");
    const turner = button("", () => choose(offer.action));
    update(turner, { id, class: "quiet", "aria-label": offer.label });
    turner.append(icon("fold"));
    return turner;
  };
  const heading = element("h3", { id: "month-title" }, title);
  const cells = days.map((day) => drawDay(day, choose));
  cells[0]?.style.setProperty("grid-column", `${first_weekday + 1}`);
  const names = weekdays.map((name) => element("span", { class: "note", "aria-hidden": "true" }, name));
  return [
    element("div", { id: "month" }, arrow("month-before", earlier), heading, arrow("month-after", later)),
    element("div", { id: "days", role: "group", "aria-labelledby": heading.id }, ...names, ...cells),
    element("p", { id: "run" }, run),
  ];
}

/**
 * @param {import("#types/DayView").DayView} day
 * @param {Choose} choose
 */
function drawDay({ number, date, state, result, stars, is_today, action }, choose) {
  if (!action) return element("span", { class: "note", "aria-hidden": "true" }, `${number}`);
  const cell = button(`${number}`, () => choose(action));
  update(cell, {
    class: state,
    "aria-label": `${date}: ${result}`,
    "aria-current": is_today ? "date" : null,
  });
  if (state === "won") cell.append(drawStars(stars ?? 1));
  else if (state !== "unplayed") cell.append(icon(state === "lost" ? "close" : "play"));
  return cell;
}
