// A column within its slot.

/**
 * @import { LineView } from "#types/LineView"
 * @import { Box, Metrics, Spot } from "./metrics.js"
 */

/** @typedef {{ line: LineView, cards: Spot[], landings: Spot[], tray: Box }} PlacedLine */

/**
 * @param {LineView} line
 * @param {number} leastLength make room for this many cards, even if it has fewer
 * @param {Metrics} metrics
 */
export function columnHeight({ cards, incoming, open }, leastLength, metrics) {
  const { heading, height, step, openStep, strip, gap } = metrics;
  const buried = Math.max(1, leastLength, cards.length) - 1;
  const marked = cards.slice(0, -1).filter(isMarked).length;
  return heading + buried * (open ? openStep : step) + height + gap + (incoming.length + marked) * strip;
}

/**
 * @param {LineView} line
 * @param {Box} slot
 * @param {Metrics} metrics
 * @returns {PlacedLine}
 */
export function placeColumn(line, { x, y: top }, { width, height, strip, step, openStep, heading, gap }) {
  let y = top + heading;
  const cards = line.cards.map((card) => {
    const spot = { x, y };
    y += (line.open ? openStep : step) + (isMarked(card) ? strip : 0);
    return spot;
  });
  const end = (cards.at(-1)?.y ?? y) + height;
  const landings = line.incoming.map(() => ({ x, y: end + gap }));
  return {
    line,
    cards,
    landings,
    tray: { x: x - gap, y: top, width: width + 2 * gap, height: end + gap - top },
  };
}

/**
 * A buried card that is marked shows enough of its face to hold the mark.
 * @param {import("#types/CardView").CardView} card
 */
function isMarked({ pointed, blamed }) {
  return pointed || blamed;
}
