/** Runs in the page: everything that is cut off, hidden, too small to read or too small to hit. */
export function findFaults() {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("scrolls sideways");

  const isInside = ({ left, right, top, bottom }) =>
    left >= -0.5 &&
    right <= root.clientWidth + 0.5 &&
    top + scrollY >= -0.5 &&
    bottom + scrollY <= root.scrollHeight + 0.5;
  for (const part of document.querySelectorAll("#app :is(.card, .pile, button)")) {
    if (!isInside(part.getBoundingClientRect())) faults.push(`off the page: ${part.textContent}`);
  }
  for (const button of document.querySelectorAll("#app button")) {
    if (button.scrollWidth > button.clientWidth + 1) faults.push(`cut off: ${button.textContent}`);
  }

  for (const card of document.querySelectorAll("#tableau [data-card]")) {
    card.scrollIntoView({ block: "center" });
    const shows = (x, y) => document.elementFromPoint(x, y) === card;
    const name = card.ariaLabel;
    for (const sign of card.querySelector(".index").children) {
      const { left, right, top, bottom } = sign.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      if (!shows(x, y) || !shows(x, bottom - 2) || !shows(right - 3, y)) faults.push(`hidden index: ${name}`);
    }
    if (Number.parseFloat(getComputedStyle(card.querySelector("b")).fontSize) < 14)
      faults.push(`small index: ${name}`);
    const face = card.querySelector(".face");
    const hasFace = getComputedStyle(face).backgroundImage !== "none" || face.firstChild?.checkVisibility();
    if (face.checkVisibility() && !hasFace) faults.push(`blank face: ${name}`);
    const { left, top, width } = card.getBoundingClientRect();
    const isTarget =
      width >= 24 && shows(left + 1, top + 12) && shows(left + 23, top + 12) && shows(left + 12, top + 23);
    if (card.role === "button" && !isTarget) faults.push(`small target: ${name}`);
  }
  scrollTo(0, 0);
  return faults;
}

export function overflow() {
  return document.documentElement.scrollHeight - document.documentElement.clientHeight;
}

/** Runs in the page: whether the middle of the gold arrow is on top of everything else. */
export function showsArrow() {
  const pointed = document.querySelector(".pointed");
  const solid = new CSSStyleSheet();
  solid.replaceSync(".pointed::after { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  const { x, y } = pointed.getBoundingClientRect();
  const arrow = getComputedStyle(pointed, "::after");
  const [left, top, size] = [arrow.left, arrow.top, arrow.width].map(Number.parseFloat);
  const found = document.elementFromPoint(x + left + size / 2, y + top + size / 2);
  document.adoptedStyleSheets.pop();
  return found === pointed;
}
