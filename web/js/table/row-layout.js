// Flows the extra rows like words on a page: under the columns, or in the space to their left.

/**
 * @import { LineView } from "#types/LineView"
 * @import { TableView } from "#types/TableView"
 */

/**
 * Lengths in CSS pixels.
 * @typedef {object} Metrics
 * @property {number} width of a card
 * @property {number} height of a card
 * @property {number} index the rank's type size
 * @property {number} strip the height that shows a card's rank and suit
 * @property {number} ten how much the ten's digits are squeezed, 1 for not at all
 * @property {number} step between cards of a closed column
 * @property {number} openStep between cards of the open column
 * @property {number} fan between the covered cards of an extra row
 * @property {number} tag the room for a column's or a row's number
 * @property {number} gap
 */

/**
 * @typedef {{ x: number, y: number, isFanned?: boolean }} Spot
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 * @typedef {{ line: LineView, cards: Spot[], ghosts: Spot[], trays: Box[], tag: Box, bottom: number }} PlacedLine
 */

/**
 * @param {TableView} table
 * @param {PlacedLine[]} columns
 * @param {{ width: number, flow: "stacked" | "packed" | "beside" }} space
 * @param {Metrics} metrics
 */
export function placeRows(table, columns, { width, flow }, metrics) {
  const { gap, tag } = metrics;
  const standing = columns.filter(({ line }) => line.cards.length > 0 || line.open);
  const columnsEnd = Math.max(0, ...standing.map((column) => column.bottom)) + gap * 2;
  const leftOfColumns = (standing[0]?.tag.x ?? width) - gap * 3;
  const isBeside = flow === "beside" && leftOfColumns > tag + metrics.width * 4;
  const cursor = { x: 0, y: isBeside ? gap : columnsEnd, lineHeight: 0 };
  const right = () => (cursor.y < columnsEnd ? leftOfColumns : width) - gap;
  const newLine = () =>
    Object.assign(cursor, { x: 0, y: cursor.y + cursor.lineHeight + gap * 2, lineHeight: 0 });

  /**
   * @param {LineView} line
   * @returns {PlacedLine}
   */
  function place(line) {
    const isComing = line.cards.length === 0;
    const cards = isComing ? line.incoming : line.cards;
    const height = (isComing ? metrics.strip : metrics.height) + gap * 2;
    const advances = cards.map((card) => (isComing || card.available ? metrics.width + gap : metrics.fan));
    const length = advances.reduce((sum, advance) => sum + advance, tag);
    if (cursor.x > 0 && (flow === "stacked" || cursor.x + length > right())) newLine();

    const label = { x: cursor.x, y: cursor.y, width: tag, height };
    let tray = { ...label };
    const trays = [tray];
    /** @type {Spot[]} */
    const spots = [];
    cursor.x += tag;
    cursor.lineHeight = Math.max(cursor.lineHeight, height);
    for (const advance of advances) {
      const previous = spots.at(-1);
      if (previous && cursor.x + metrics.width > right()) {
        previous.isFanned = false;
        Object.assign(newLine(), { x: tag, lineHeight: height });
        tray = { x: 0, y: cursor.y, width: tag, height };
        trays.push(tray);
      }
      spots.push({ x: cursor.x, y: cursor.y + gap, isFanned: advance < metrics.width });
      tray.width = cursor.x + metrics.width + gap - tray.x;
      cursor.x += advance;
    }
    cursor.x += gap * 3;
    const [placed, ghosts] = isComing ? [[], spots] : [spots, []];
    return { line, cards: placed, ghosts, trays, tag: label, bottom: cursor.y + height };
  }

  const rows = table.extra_rows.filter((row) => row.cards.length > 0);
  return [...rows, ...(table.coming_row ? [table.coming_row] : [])].map(place);
}
