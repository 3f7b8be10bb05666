// A month of the deals of the day: a picture to uncover, its medals, and the shelf of other months.

import { icon } from "../art.js";
import { button, element, update } from "../dom.js";
import { say } from "../labels.js";
import { drawStars, drawSun } from "../table/sun.js";

/**
 * @import { Calendar } from "#types/Calendar"
 * @import { MonthView } from "#types/MonthView"
 * @typedef {(action: import("#types/Action").Action) => void} Choose
 */

/** There are twelve court cards, and each month has its own. */
const COURTS = ["S13", "S12", "S11", "H11", "H12", "H13", "D11", "D12", "D13", "C11", "C12", "C13"];

/**
 * @param {Calendar} calendar
 * @param {Choose} choose
 */
export function drawCalendar(calendar, choose) {
  const { title, run, progress, weekdays, first_weekday, days, earlier, later, month, shelf } = calendar;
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
  // The corners that no day covers come with the first medal.
  const corners = (/** @type {number} */ length) =>
    Array.from({ length }, () => element("span", { class: month.medal ? "won" : "" }));
  const tiles = [...corners(first_weekday), ...cells, ...corners((42 - first_weekday - days.length) % 7)];
  const names = weekdays.map((name) => element("span", {}, name));
  const others = shelf.map((other) => drawShelved(other, choose));
  return [
    element("div", { id: "month" }, arrow("month-before", earlier), heading, arrow("month-after", later)),
    drawMedals(calendar),
    element("p", { id: "month-progress" }, progress),
    element("div", { id: "weekdays", class: "note", "aria-hidden": "true" }, ...names),
    element(
      "div",
      { id: "days", class: faceOf(month), role: "group", "aria-labelledby": heading.id },
      ...tiles,
    ),
    element("p", { id: "run", class: "note" }, run),
    ...(others.length > 0
      ? [element("h3", {}, say("shelf")), element("div", { id: "shelf" }, ...others)]
      : []),
  ];
}

/** @param {MonthView} month */
function faceOf({ number }) {
  return `face-${COURTS[number - 1]}`;
}

/**
 * @param {import("#types/DayView").DayView} day
 * @param {Choose} choose
 */
function drawDay(day, choose) {
  const { number, date, state, result, stars, is_today, is_chosen, is_puzzle_solved, choose: action } = day;
  const label = element("b", {}, `${number}`);
  if (!action) return element("span", { "aria-hidden": "true" }, label);
  const cell = button("", () => choose(action));
  update(cell, {
    id: `day-${number}`,
    class: state,
    "aria-label": [`${date}: ${result}`, ...(is_puzzle_solved ? [say("puzzle-is-done")] : [])].join("; "),
    "aria-current": is_today ? "date" : null,
    "aria-pressed": `${is_chosen}`,
  });
  cell.append(label);
  if (state === "won") cell.append(drawStars(stars ?? 1));
  else if (state !== "unplayed") cell.append(icon(state === "lost" ? "close" : "play"));
  if (is_puzzle_solved) cell.append(icon("puzzle", "solved"));
  return cell;
}

/** @param {Calendar} calendar */
function drawMedals({ medals, month }) {
  const most = medals.at(-1)?.[1] ?? 1;
  const placed = medals.map(([name, needed]) => {
    const medal = drawMedal(name, `${needed}`);
    medal.classList.toggle("unearned", month.stars < needed);
    medal.style.setProperty("--share", `${needed / most}`);
    return medal;
  });
  const way = element("div", { id: "medals" }, ...placed);
  way.style.setProperty("--share", `${Math.min(1, month.stars / most)}`);
  return way;
}

/**
 * @param {import("#types/Medal").Medal} name
 * @param {string} inscription
 */
function drawMedal(name, inscription) {
  const medal = drawSun();
  medal.classList.add("medal", name);
  medal.lastElementChild?.replaceChildren(inscription);
  return medal;
}

/**
 * @param {MonthView} month
 * @param {Choose} choose
 */
function drawShelved(month, choose) {
  const shelved = button(month.title, () => choose(month.action));
  shelved.prepend(element("span", { class: `portrait ${faceOf(month)}` }));
  shelved.append(element("span", { class: "unseen" }, month.result));
  if (month.medal) shelved.append(drawMedal(month.medal, `${month.stars}`));
  return shelved;
}
