// A plan gives each column and extra row its slot. It is made when a column is dissolved or outgrows
// its slot, and kept while cards are only played, so that nothing shifts between taps.

import { columnHeight } from "./columns.js";
import { COLUMNS, chooseSize, FULL_COLUMN, measure, PHONE_CARD } from "./metrics.js";
import { flowRows } from "./rows.js";

/**
 * @import { LineView } from "#types/LineView"
 * @import { TableView } from "#types/TableView"
 * @import { Box, Metrics, Space } from "./metrics.js"
 */

/**
 * @typedef {object} Plan
 * @property {Metrics} metrics
 * @property {Map<number, Box>} columns by number; a column that is gone for good has none
 * @property {Map<number, Box & { capacity: number }>} rows by number
 * @property {number} stock how many cards were undealt
 * @property {boolean} hasPreviews
 * @property {number} height
 */

/** From the roomiest to the tightest. The last ones give up some of the uncovered card's face. */
const SPACINGS = [
  { ease: 1, shape: 1.4 },
  { ease: 0.7, shape: 1.4 },
  { ease: 0.4, shape: 1.4 },
  { ease: 0.15, shape: 1.4 },
  { ease: 0, shape: 1.3 },
  { ease: 0, shape: 1.1 },
  { ease: 0, shape: 0.9 },
  { ease: 0, shape: 0.7 },
];

/** Left free if it can be, for the panel to grow into when it has more to say. */
const RESERVE = 36;

/**
 * The roomiest plan that fits; failing that, the shortest.
 * @param {TableView} table
 * @param {Space} space
 * @returns {Plan}
 */
export function makePlan(table, space) {
  /** @type {Plan[]} */
  const tried = [];
  for (const [plan, reserve] of candidates(table, space)) {
    if (plan.height + reserve <= space.height) return plan;
    tried.push(plan);
  }
  const fitting = tried.find((plan) => plan.height <= space.height);
  return fitting ?? tried.reduce((best, plan) => (plan.height < best.height ? plan : best));
}

/**
 * Whether every card still has its place.
 * @param {Plan} plan
 * @param {TableView} table
 */
export function holds(plan, table) {
  /** @param {LineView} column */
  const fitsItsSlot = (column) => {
    const slot = plan.columns.get(column.number);
    return slot ? columnHeight(column, 0, plan.metrics) <= slot.height : column.cards.length === 0;
  };
  return (
    plan.hasPreviews === isDissolving(table) &&
    table.stock <= plan.stock &&
    (table.stock > 0 || plan.stock === 0) &&
    table.columns.every(fitsItsSlot) &&
    rowsOf(table).every((row) => lengthOf(row) <= (plan.rows.get(row.number)?.capacity ?? 0))
  );
}

/** @param {TableView} table */
export function rowsOf({ extra_rows, coming_row }) {
  return [...extra_rows.filter((row) => row.cards.length > 0), ...(coming_row ? [coming_row] : [])];
}

/** @param {LineView} line */
function lengthOf({ cards, incoming }) {
  return cards.length || incoming.length;
}

/** @param {TableView} table */
function isDissolving(table) {
  return table.columns.some((column) => column.dissolving);
}

/**
 * @param {TableView} table
 * @param {Space} space
 * @returns {Generator<[Plan, reserve: number]>}
 */
function* candidates(table, space) {
  const size = chooseSize(space);
  // While dealing, room for the rows to come keeps the cards still.
  if (table.stock > 0) {
    for (const spacing of SPACINGS.slice(0, -2))
      yield [arrange(table, space, size, measure(size.card, space, spacing), FULL_COLUMN), 0];
  }
  for (let width = size.card; ; width = Math.max(PHONE_CARD, width * 0.93)) {
    const isNarrowest = width <= PHONE_CARD;
    for (const spacing of isNarrowest ? SPACINGS : SPACINGS.slice(0, -3))
      yield [arrange(table, space, size, measure(width, space, spacing), 0), RESERVE];
    if (isNarrowest) return;
  }
}

/**
 * @param {TableView} table
 * @param {Space} space
 * @param {{ perTier: number, pitch: number }} size
 * @param {Metrics} metrics
 * @param {number} leastLength
 * @returns {Plan}
 */
function arrange(table, space, { perTier, pitch }, metrics, leastLength) {
  const hasPreviews = isDissolving(table);
  const tiers = tiersOf(table, perTier);
  const heights = tiers.map((tier) =>
    Math.max(...tier.map(({ column }) => columnHeight(column, leastLength, metrics))),
  );
  const spare = space.height - RESERVE - heights.reduce((sum, height) => sum + height, 0);
  const between = Math.max(0, Math.min(metrics.heading, spare));
  /** @type {Plan["columns"]} */
  const columns = new Map();
  let bottom = 0;
  for (const [order, tier] of tiers.entries()) {
    const [y, height] = [order > 0 ? bottom + between : 0, heights[order] ?? 0];
    for (const { column, place } of tier) {
      const x = Math.round((place + 0.5) * pitch - metrics.width / 2);
      columns.set(column.number, { x, y, width: metrics.width, height });
    }
    bottom = y + height;
  }
  // Rows may lie in the room that the first tier's dissolved columns have left.
  const [first] = columns.values();
  const corner = { width: (first?.x ?? 0) - metrics.gap * 3, height: first?.height ?? 0 };
  const lengths = rowsOf(table).map((row) => ({ number: row.number, capacity: lengthOf(row) }));
  const rows = flowRows(lengths, { width: space.width, top: bottom, corner }, metrics);
  const height = Math.max(bottom, ...rows.map((row) => row.y + row.height));
  return {
    metrics,
    columns,
    rows: new Map(rows.map((row) => [row.number, row])),
    stock: table.stock,
    hasPreviews,
    height,
  };
}

/**
 * Each column keeps its own place until those that are left fit in one tier. They then close up to
 * the right, the side that is dissolved last.
 * @param {TableView} table
 * @param {number} perTier
 */
function tiersOf(table, perTier) {
  const standing = table.columns.filter((column) => column.cards.length > 0);
  const areGoneForGood = isDissolving(table) || (table.stock === 0 && standing.length === 0);
  const shown = areGoneForGood ? standing : table.columns;
  if (areGoneForGood && perTier < COLUMNS && shown.length <= perTier) {
    const tier = shown.map((column, order) => ({ column, place: perTier - shown.length + order }));
    return tier.length > 0 ? [tier] : [];
  }
  const tiers = Array.from({ length: Math.ceil(COLUMNS / perTier) }, (_, tier) =>
    shown
      .map((column) => ({ column, place: column.number - 1 - tier * perTier }))
      .filter(({ place }) => place >= 0 && place < perTier),
  );
  return tiers.filter((tier) => tier.length > 0);
}
