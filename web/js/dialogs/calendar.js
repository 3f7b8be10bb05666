// A month of the deals of the day, with a sun on each that was won.

import { icon } from "../art.js";
import { button, classes, element, update } from "../dom.js";
import { say } from "../labels.js";
import { drawSun } from "../table/sun.js";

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
  const needsKey = days.some((day) => day.is_aided || day.best !== null);
  return [
    element("div", { id: "month" }, arrow("month-before", earlier), heading, arrow("month-after", later)),
    element("div", { id: "days", role: "group", "aria-labelledby": heading.id }, ...names, ...cells),
    element("p", { id: "run" }, run),
    ...(needsKey ? [element("p", { class: "note" }, say("calendar-key"))] : []),
  ];
}

/**
 * @param {import("#types/DayView").DayView} day
 * @param {Choose} choose
 */
function drawDay({ number, date, state, result, rays, is_aided, best, is_today, action }, choose) {
  if (!action) return element("span", { class: "note", "aria-hidden": "true" }, `${number}`);
  const cell = button(`${number}`, () => choose(action));
  update(cell, {
    class: classes({ [state]: true, aided: is_aided }),
    "aria-label": `${date}: ${result}`,
    "aria-current": is_today ? "date" : null,
  });
  if (rays !== null) cell.append(drawSun(rays));
  else if (state !== "unplayed") cell.append(icon(state === "lost" ? "close" : "play"));
  if (best !== null) cell.append(element("small", {}, `${best}`));
  return cell;
}
