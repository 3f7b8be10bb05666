// The sun whose thirteen rays are the score, and the stars that a score earns.

import { icon } from "../art.js";
import { classes, drawing, element, setText, update } from "../dom.js";
import { say } from "../labels.js";

export const RAYS = 13;
const STARS = 3;

/** A flame, pointing up from the rim of the disc. */
const RAY = "M-6.4-25C-8-35-1.5-38 0-50C1.5-38 8-35 6.4-25Z";
/** A short one that stands between two rays, and never goes out. */
const GLEAM = "M-4-26L0-39L4-26Z";

/** Each ray stands this many places on from the last, so that those still lit are always spread evenly. */
const STRIDE = 5;

export function drawSun(lit = RAYS) {
  /** @type {(className: string, d: string, offset: number) => Element[]} */
  const ring = (className, d, offset) =>
    Array.from({ length: RAYS }, (_, order) => {
      const transform = `rotate(${((order * STRIDE + offset) * 360) / RAYS})`;
      return drawing("g", { class: className, transform }, drawing("path", { d }));
    });
  const discs = [drawing("circle", { r: "27.5" }), drawing("circle", { r: "24", class: "face" })];
  const parts = [...ring("gleam", GLEAM, 0.5), ...ring("ray", RAY, 0), ...discs];
  const picture = drawing("svg", { viewBox: "-50 -50 100 100" }, ...parts);
  const sun = element("span", { class: "sun", "aria-hidden": "true" }, picture, element("b"));
  lightSun(sun, { rays: lit });
  return sun;
}

/**
 * @param {Element} sun or whatever holds it
 * @param {{ rays: number, at_stake?: boolean }} score
 */
export function lightSun(sun, { rays, at_stake = false }) {
  for (const [order, ray] of sun.querySelectorAll(".ray path").entries()) {
    update(ray, { class: classes({ out: order >= rays, "at-stake": at_stake && order === rays - 1 }) });
  }
  // A sun with no rays is still a sun, and needs no zero on it.
  for (const count of sun.querySelectorAll("b")) setText(count, rays ? `${rays}` : "");
}

/** @param {number} earned */
export function drawStars(earned) {
  const stars = Array.from({ length: STARS }, (_, order) => icon("star", order < earned ? "earned" : ""));
  const label = `${say("stars")}: ${earned}/${STARS}`;
  return element("span", { class: "stars", role: "img", "aria-label": label }, ...stars);
}
