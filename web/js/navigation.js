// The browser's Back button, links, and which game a tab returns to after a reload.
//
// Each entry of the tab's history names its game, and whether a puzzle lies over it. A link gets a new
// entry, so Back leaves it. A dialog gets a spare one, so Back closes it. The spare is never removed, only
// passed through, since going back by script would race with whatever the player does next.

/** @typedef {{ game: string, isPuzzle?: boolean, depth: number, isSpare: boolean }} Entry */

/** @returns {Entry | null} */
const currentEntry = () => history.state;

export function tabGame() {
  return currentEntry()?.game ?? null;
}

export class TabHistory {
  /** @type {Entry} */
  #entry = currentEntry() ?? { game: "", depth: 0, isSpare: false };
  /** The link that the page was opened by. Left in the address, it would open again on every reload. */
  #firstLink = location.hash;
  #wasAtPuzzle = this.#entry.isPuzzle;
  #act;

  /** @param {import("./connection.js").Act} act */
  constructor(act) {
    this.#act = act;
  }

  /** Call once the first game is on the table. */
  start() {
    this.#write("replaceState", {});
    if (this.#firstLink) {
      this.#write("pushState", { depth: this.#entry.depth + 1, isSpare: false });
      this.#act({ open_link: this.#firstLink });
    } else if (this.#wasAtPuzzle) this.#act({ puzzle: "last" });
    addEventListener("popstate", () => this.#arrive());
  }

  /** @param {import("#types/View").View} view */
  noteTable({ game, mode }) {
    const isPuzzle = mode === "puzzle";
    if (game !== this.#entry.game || isPuzzle !== this.#entry.isPuzzle)
      this.#write("replaceState", { game, isPuzzle });
  }

  noteDialog() {
    if (!this.#entry.isSpare) this.#write("pushState", { depth: this.#entry.depth + 1, isSpare: true });
  }

  #arrive() {
    const [left, reached, link] = [this.#entry, currentEntry(), location.hash];
    const dialog = document.querySelector("dialog[open]");
    if (dialog instanceof HTMLDialogElement) dialog.close();
    if (link || !reached) {
      this.#write("replaceState", { depth: left.depth + 1, isSpare: false });
      if (link) this.#act({ open_link: link });
    } else if (left.isSpare && reached.depth === left.depth - 1) {
      this.#write("replaceState", { ...reached, game: left.game, isPuzzle: left.isPuzzle });
      if (!dialog) history.back();
    } else {
      this.#entry = reached;
      if (reached.game !== left.game) this.#act({ open_game: [reached.game, "continue"] });
      if (reached.isPuzzle !== left.isPuzzle) this.#act(reached.isPuzzle ? { puzzle: "last" } : "leave");
    }
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {Partial<Entry>} change
   */
  #write(method, change) {
    this.#entry = { ...this.#entry, ...change };
    history[method](this.#entry, "", location.pathname + location.search);
  }
}
