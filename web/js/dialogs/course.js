// Where the rays went: the best score still to be found, drawn against the moves of the game.

import { button, byId, classes, element, setText } from "../dom.js";
import { say } from "../labels.js";
import { RAYS } from "../table/sun.js";

/** @import { CourseView } from "#types/CourseView" */

/** The deal holds none of the player's losses, so it gets only this share of the width. */
const DEAL_SHARE = 0.16;

/** A win with no rays must still show above no win at all. */
const WIN_IN_RAYS = 0.5;

/** About the share of the chart that a pin covers, so that the one before can stand clear of it. */
const PIN = { width: 0.15, height: 0.17 };

const SCALE_MARKS = [13, 10, 5, 0];

/**
 * Returns what draws the review, if it has changed.
 * @param {import("./dialogs.js").DialogContext} context
 */
export function connectCourse({ act, view, close }) {
  let shown = "";
  return () => {
    const { course } = view();
    const look = JSON.stringify(course);
    if (!course || look === shown) return;
    shown = look;
    /** @param {import("#types/Offer").Offer} offer */
    const take = (offer) => () => {
      close();
      act(offer.action);
    };
    const list = byId("costly-moves");
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(
      ...course.decisions.map(({ text, offer }) =>
        element("li", {}, element("p", {}, text), button(offer.label, take(offer))),
      ),
    );
    if (hadFocus) list.querySelector("button")?.focus();
    byId("chart").replaceChildren(...drawChart(course, take));
    setText(byId("course-summary"), course.summary);
    setText(byId("course-state"), course.is_provisional ? say("course-provisional") : "");
  };
}

/**
 * @param {CourseView} course
 * @param {(offer: import("#types/Offer").Offer) => () => void} take
 */
function drawChart({ points, decisions }, take) {
  const first = points.find((point) => point.in_sight)?.moves ?? Number.POSITIVE_INFINITY;
  const span = Math.max(1, (points.at(-1)?.moves ?? 0) - first) * 1.06;
  const across = (/** @type {number} */ moves) =>
    moves < first ? 0 : DEAL_SHARE + ((1 - DEAL_SHARE) * (moves - first)) / span;
  const heightOf = (/** @type {number | null} */ rays) =>
    rays === null ? 0 : (rays + WIN_IN_RAYS) / (RAYS + WIN_IN_RAYS);

  const marks = SCALE_MARKS.map((rays) => placed("scale", { bottom: heightOf(rays) }, `${rays}`));
  const steps = points.map(({ moves, rays, proved, in_sight }, index) => {
    const next = points[index + 1];
    const [left, right] = [across(moves), next ? across(next.moves) : 1];
    const kind = classes({
      step: true,
      proved: in_sight && proved,
      undealt: !in_sight,
      winless: rays === null,
    });
    return placed(kind, { left, width: right - left, height: heightOf(rays) });
  });
  let later = { left: 2, bottom: 0 };
  const pins = [...decisions].reverse().map(({ number, offer }) => {
    const rays = points.filter((point) => point.moves < number).at(-1)?.rays ?? 0;
    const left = across(number);
    const least = later.left - left < PIN.width ? later.bottom + PIN.height : 0;
    later = { left, bottom: Math.max(heightOf(rays), least) };
    const pin = placed("pin", later, `${number}`);
    pin.addEventListener("click", take(offer));
    return pin;
  });
  return [...marks, ...steps, ...pins];
}

/**
 * @param {string} className
 * @param {Record<string, number>} shares of the chart's width or height
 * @param {string} [text]
 */
function placed(className, shares, text = "") {
  const part = element("span", { class: className }, text);
  for (const [side, share] of Object.entries(shares)) part.style.setProperty(side, `${share * 100}%`);
  return part;
}
