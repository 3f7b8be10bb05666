// Where the columns and extra rows go. Pure arithmetic: sizes in, positions out.

import { placeRows } from "./row-layout.js";

/**
 * @import { LineView } from "#types/LineView"
 * @import { TableView } from "#types/TableView"
 * @import { Metrics, PlacedLine } from "./row-layout.js"
 */

/**
 * @typedef {object} Layout
 * @property {Metrics} metrics
 * @property {PlacedLine[]} columns
 * @property {PlacedLine[]} rows the coming row, if any, is the last
 * @property {number} height
 */

/** The least that a finger can hit (WCAG 2.5.8). */
const TARGET = 24;
/** What a finger would rather have, where there is room. */
const EASY_TARGET = 30;
const SMALLEST_INDEX = 15;
/** Cards are narrower than this only where thirteen columns force it; otherwise the table scrolls. */
const COMFORTABLE = 40;

/**
 * The roomiest arrangement that fits; failing that, the shortest.
 * @param {TableView} table
 * @param {{ width: number, height: number, largeIndices: boolean }} space
 * @returns {Layout}
 */
export function layOut(table, { width, height, largeIndices }) {
  /** @type {Layout[]} */
  const tried = [];
  for (const { card, pitch } of sizes(table, width, height)) {
    for (const flow of /** @type {const} */ (["stacked", "packed", "beside"])) {
      for (const isTight of [false, true]) {
        const metrics = measure(card, largeIndices, isTight);
        const columns = table.columns.map((column, index) =>
          placeColumn(column, width - (table.columns.length - index - 0.5) * pitch, metrics),
        );
        const rows = placeRows(table, columns, { width, flow }, metrics);
        const bottoms = [...columns, ...rows].map((line) => line.bottom);
        const layout = { metrics, columns, rows, height: Math.max(...bottoms) };
        if (layout.height <= height) return layout;
        tried.push(layout);
      }
    }
  }
  return tried.reduce((best, layout) => (layout.height < best.height ? layout : best));
}

/**
 * Whether the columns are empty for good.
 * @param {TableView} table
 */
export function areColumnsCleared({ stock, columns }) {
  return stock === 0 && columns.every((column) => column.cards.length === 0);
}

/**
 * Card widths to try, largest first, each with the distance between columns.
 * @param {TableView} table
 * @param {number} width
 * @param {number} height
 */
function* sizes(table, width, height) {
  const pitch = width / table.columns.length;
  const first = table.columns.findIndex((column) => column.dissolving);
  const columnsLeft = areColumnsCleared(table) ? 0 : table.columns.length - Math.max(0, first);
  // A phone gives the room of dissolved columns to the cards that are left.
  const roomyPitch = COMFORTABLE + 3;
  if (pitch < roomyPitch && columnsLeft * roomyPitch <= width) yield { card: COMFORTABLE, pitch: roomyPitch };

  // A very wide window must still leave room for a column of eight.
  let card = Math.min(pitch - Math.max(1.5, pitch * 0.1 - 1.5), Math.max(COMFORTABLE, height / 5));
  do {
    yield { card, pitch };
    card *= 0.94;
  } while (card >= COMFORTABLE);
}

/**
 * @param {number} width
 * @param {boolean} largeIndices
 * @param {boolean} isTight
 * @returns {Metrics}
 */
function measure(width, largeIndices, isTight) {
  const index = largeIndices
    ? Math.max(SMALLEST_INDEX + 3, width * 0.42)
    : Math.max(SMALLEST_INDEX, width * 0.31);
  const strip = Math.ceil(index * 1.12 + 1);
  const roomyStep = Math.max(TARGET, strip * 1.28);
  // The ten has two digits to fit beside its suit, and gives up width rather than height.
  const besideSuit = width * 0.8 + 2 - Math.min(index * 0.88, width * 0.39);
  return {
    width,
    height: width * 1.4,
    index,
    strip,
    ten: Math.min(1, besideSuit / index),
    step: isTight ? strip : roomyStep,
    openStep: isTight ? Math.max(TARGET, strip) : Math.max(EASY_TARGET, roomyStep),
    fan: Math.ceil(index * 1.15 + 1),
    tag: Math.max(17, width * 0.32),
    gap: Math.max(1, width * 0.06 - 0.6),
  };
}

/**
 * @param {LineView} column
 * @param {number} centre
 * @param {Metrics} metrics
 * @returns {PlacedLine}
 */
function placeColumn(column, centre, { width, height, strip, step, openStep, tag, gap }) {
  const x = centre - width / 2;
  const cards = column.cards.map((_, index) => ({ x, y: tag + index * (column.open ? openStep : step) }));
  const end = (cards.at(-1)?.y ?? tag) + height;
  const ghosts = column.incoming.map(() => ({ x, y: end + gap + 1 }));
  const tray = column.open
    ? { x: x - gap, y: 0, width: width + 2 * gap, height: end + gap }
    : { x, y: tag, width, height };
  return {
    line: column,
    cards,
    ghosts,
    trays: [tray],
    tag: { x, y: 0, width, height: tag },
    bottom: end + gap + (ghosts.length > 0 ? strip + 1 : 0),
  };
}
