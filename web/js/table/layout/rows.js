// Extra rows flow like words on a page: beside the columns while there is room, and then under them.

/**
 * @import { LineView } from "#types/LineView"
 * @import { PlacedLine } from "./columns.js"
 * @import { Box, Metrics, Spot } from "./metrics.js"
 */

/** The cards at a row's end that can be played. They lie whole, and always on one line. */
const LIVE = 2;

/** Room for a row's heading, in the heights of its line. */
const HEADING_LENGTH = 5.2;

/** @param {import("#types/TableView").TableView} table */
export function rowsOf({ extra_rows, coming_row }) {
  return [...extra_rows.filter((row) => row.cards.length > 0), ...(coming_row ? [coming_row] : [])];
}

/** @param {LineView} line */
export function lengthOf({ cards, incoming }) {
  return cards.length || incoming.length;
}

/**
 * @param {{ number: number, capacity: number, isComing: boolean }[]} rows
 * @param {{ width: number, top: number, corner: { width: number, height: number } }} room
 * @param {Metrics} metrics
 */
export function flowRows(rows, { width, top, corner }, metrics) {
  const between = metrics.gap * 2;
  let [x, y, lineEnd, isBeside] = [0, 0, 0, true];
  return rows.map((row) => {
    const sized = (/** @type {number} */ limit) => {
      const size = sizeOf(spotsOf(row, limit, metrics), row.isComing ? outlined(metrics) : metrics);
      return { ...size, width: Math.max(size.width, metrics.heading * HEADING_LENGTH) };
    };
    const settle = (/** @type {number} */ limit) => {
      const size = sized(limit);
      if (x > 0 && x + size.width > limit) [x, y] = [0, lineEnd];
      return size;
    };
    let size = settle(isBeside ? corner.width : width);
    if (isBeside && (size.width > corner.width || y + size.height > corner.height)) {
      [x, y, lineEnd, isBeside] = [0, top + metrics.gap, top, false];
      size = settle(width);
    }
    const slot = { ...row, x, y, ...size, isBeside };
    x += size.width + between;
    lineEnd = Math.max(lineEnd, y + size.height + metrics.gap);
    return slot;
  });
}

/**
 * The row that dissolving is about to make is only an outline, with its cards' names close together.
 * @param {LineView} line
 * @param {Box} slot
 * @param {Metrics} metrics
 * @returns {PlacedLine}
 */
export function placeRow(line, slot, metrics) {
  const isComing = line.cards.length === 0;
  const spots = spotsOf({ capacity: lengthOf(line), isComing }, slot.width, metrics);
  const placed = spots.map((spot) => ({ ...spot, x: spot.x + slot.x, y: spot.y + slot.y }));
  const { x, y, width, height } = slot;
  return {
    line,
    cards: isComing ? [] : placed,
    landings: isComing ? placed : [],
    tray: { x, y, width, height },
  };
}

/**
 * @param {{ capacity: number, isComing: boolean }} row
 * @param {number} limit the width to keep within
 * @param {Metrics} metrics
 */
function spotsOf({ capacity: length, isComing }, limit, metrics) {
  const { width, height, fan, heading, gap } = isComing ? outlined(metrics) : metrics;
  /** @type {Spot[]} */
  const spots = [];
  let [x, y] = [gap, heading];
  for (let left = length; left > 0; left--) {
    const previous = spots.at(-1);
    const needed = (left === LIVE ? LIVE : 1) * (width + gap);
    if (previous && left >= LIVE && x + needed > limit) {
      previous.isFanned = false;
      [x, y] = [gap, y + height + gap];
    }
    spots.push({ x, y, isFanned: left > LIVE });
    x += left > LIVE ? fan : width + gap;
  }
  return spots;
}

/**
 * @param {Metrics} metrics
 * @returns {Metrics}
 */
function outlined(metrics) {
  return { ...metrics, width: metrics.fan - metrics.gap, height: Math.round(metrics.index * 1.8) };
}

/**
 * @param {Spot[]} spots
 * @param {Metrics} metrics
 */
function sizeOf(spots, { width, height, gap }) {
  return {
    width: Math.max(...spots.map(({ x }) => x)) + width + gap,
    height: Math.max(...spots.map(({ y }) => y)) + height + gap,
  };
}
