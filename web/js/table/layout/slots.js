// Shares the space out among the columns and the extra rows, for cards of one size.

import { columnHeight } from "./columns.js";
import { flowRows, lengthOf, rowsOf } from "./rows.js";

/**
 * @import { LineView } from "#types/LineView"
 * @import { TableView } from "#types/TableView"
 * @import { Box, Metrics, Space } from "./metrics.js"
 * @import { Plan } from "./plan.js"
 * @typedef {{ perTier: number, pitch: number, card: number }} Size of a full table
 */

/** On the tour, columns keep their places while more than this many are left. */
const FEW_COLUMNS = 10;

/** The share of any spare height that goes above the cards. A little under half looks centred. */
const HEADROOM = 0.4;

/** @param {TableView} table */
export function isDissolving(table) {
  return table.columns.some((column) => column.dissolving);
}

/**
 * Once the stock is out, an emptied column is gone for good, and the others may close up.
 * @param {TableView} table
 */
export function isPacked(table) {
  return table.stock === 0 && (isDissolving(table) || standing(table).length <= FEW_COLUMNS);
}

/**
 * @param {TableView} table
 * @param {Space} space
 * @param {Size} size
 * @param {Metrics} metrics
 * @param {number} leastLength
 * @returns {Plan}
 */
export function shareOut(table, space, size, metrics, leastLength) {
  const packed = isPacked(table);
  const pitch = metrics.width > size.card ? (metrics.width * size.pitch) / size.card : size.pitch;
  const tiers = packed
    ? evenTiers(standing(table), Math.floor(space.width / pitch + 0.01))
    : cut(table.columns, size.perTier);
  const heights = tiers.map((tier) => Math.max(...tier.map((it) => columnHeight(it, leastLength, metrics))));
  const spare = space.height - heights.reduce((sum, height) => sum + height, 0);
  const between = Math.max(0, Math.min(metrics.heading, spare));
  /** @type {Plan["columns"]} */
  const columns = new Map();
  let bottom = 0;
  for (const [order, tier] of tiers.entries()) {
    const [y, height] = [order > 0 ? bottom + between : 0, heights[order] ?? 0];
    // Close to the right, the side that is dissolved last, they leave the rows a corner.
    const left = packed ? space.width - tier.length * pitch : 0;
    for (const [place, { number }] of tier.entries()) {
      const x = Math.round(left + (place + 0.5) * pitch - metrics.width / 2);
      columns.set(number, { x, y, width: metrics.width, height });
    }
    bottom = y + height;
  }
  const [first] = columns.values();
  const corner = { width: (first?.x ?? 0) - metrics.gap * 3, height: first?.height ?? 0 };
  const lengths = rowsOf(table).map((row) => ({
    number: row.number,
    capacity: lengthOf(row),
    isComing: row.cards.length === 0,
  }));
  const rows = flowRows(lengths, { width: space.width, top: bottom, corner }, metrics);
  let height = Math.max(bottom, ...rows.map((row) => row.y + row.height));
  if (packed) {
    centre([...columns.values()], rows, space.width, metrics.width / 3);
    const headroom = Math.max(0, Math.floor((space.height - height) * HEADROOM));
    for (const slot of [...columns.values(), ...rows]) slot.y += headroom;
    height += headroom;
  }
  return {
    metrics,
    columns,
    rows: new Map(rows.map((row) => [row.number, row])),
    stock: table.stock,
    hasPreviews: isDissolving(table),
    isPacked: packed,
    tiers: tiers.length,
    height,
  };
}

/** @param {TableView} table */
function standing(table) {
  return table.columns.filter((column) => column.cards.length > 0);
}

/**
 * @param {LineView[]} columns
 * @param {number} most in one tier
 */
function evenTiers(columns, most) {
  return cut(columns, Math.ceil(columns.length / Math.ceil(columns.length / Math.max(1, most))));
}

/**
 * @param {LineView[]} columns
 * @param {number} perTier
 */
function cut(columns, perTier) {
  const count = columns.length > 0 ? Math.ceil(columns.length / perTier) : 0;
  return Array.from({ length: count }, (_, tier) => columns.slice(tier * perTier, (tier + 1) * perTier));
}

/**
 * Moves each band of slots to the middle. The rows beside the first tier are part of its band.
 * @param {Box[]} columns
 * @param {(Box & { isBeside: boolean })[]} rows
 * @param {number} width
 * @param {number} apart the most room between those rows and that tier
 */
function centre(columns, rows, width, apart) {
  const beside = rows.filter((row) => row.isBeside);
  const room = (columns[0]?.x ?? 0) - extentOf(beside).right;
  for (const row of beside) row.x += Math.max(0, Math.floor(room - apart));
  const others = [...columns, ...rows.filter((row) => !row.isBeside)];
  for (const y of new Set(others.map((slot) => slot.y))) {
    const band = [...others.filter((slot) => slot.y === y), ...(y === 0 ? beside : [])];
    const { left, right } = extentOf(band);
    for (const slot of band) slot.x += Math.round((width - left - right) / 2);
  }
}

/** @param {Box[]} slots */
function extentOf(slots) {
  return {
    left: Math.min(...slots.map(({ x }) => x)),
    right: Math.max(...slots.map(({ x, width }) => x + width)),
  };
}
