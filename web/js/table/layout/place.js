// The view and a plan become a rectangle for each card. Pure arithmetic, like all of this folder.

import { placeColumn } from "./columns.js";
import { placeRow, rowsOf } from "./rows.js";

/**
 * @param {import("#types/TableView").TableView} table
 * @param {import("./plan.js").Plan} plan
 */
export function place(table, { columns, rows, metrics }) {
  return {
    columns: table.columns.flatMap((line) => {
      const slot = columns.get(line.number);
      return slot ? [placeColumn(line, slot, metrics)] : [];
    }),
    rows: rowsOf(table).flatMap((line) => {
      const slot = rows.get(line.number);
      return slot ? [placeRow(line, slot, metrics)] : [];
    }),
  };
}
