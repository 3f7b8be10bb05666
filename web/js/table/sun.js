// The sun whose thirteen rays are the score.

import { classes, drawing, element, setText, update } from "../dom.js";

export const RAYS = 13;

/** A flame, pointing up from the rim of the disc. */
const RAY = "M-6.2-26C-7.5-35-1.5-38 0-50C1.5-38 7.5-35 6.2-26Z";

export function drawSun(lit = RAYS) {
  const rays = Array.from({ length: RAYS }, (_, order) =>
    drawing("g", { transform: `rotate(${(order * 360) / RAYS})` }, drawing("path", { d: RAY })),
  );
  const picture = drawing("svg", { viewBox: "-50 -50 100 100" }, ...rays, drawing("circle", { r: "25" }));
  const sun = element("span", { class: "sun", "aria-hidden": "true" }, picture, element("b"));
  lightSun(sun, { rays: lit });
  return sun;
}

/**
 * @param {Element} sun or whatever holds it
 * @param {{ rays: number, at_stake?: boolean }} score
 */
export function lightSun(sun, { rays, at_stake = false }) {
  for (const [order, ray] of sun.querySelectorAll("path").entries()) {
    update(ray, { class: classes({ out: order >= rays, "at-stake": at_stake && order === rays - 1 }) });
  }
  // A sun with no rays is still a sun, and needs no zero on it.
  for (const count of sun.querySelectorAll("b")) setText(count, rays ? `${rays}` : "");
}
