// The browser's Back button, links, and which game a tab returns to after a reload.
//
// Each entry of the tab's history names its game, and any puzzle that lies over it. A link gets a new
// entry, so Back leaves it. Each level above that, such as a lesson or a dialog, gets a spare one, so
// Back goes up one level. A spare is never removed, only passed through, since going back by script
// would race with whatever the player does next.

/**
 * @typedef {object} Entry
 * @property {string} game
 * @property {string | null} [puzzle] its link
 * @property {boolean} [isLinked] what is on the table is what a link opened
 * @property {number} depth
 * @property {number} [spares] how many spare entries end with this one
 */

/** @returns {Entry | null} */
const currentEntry = () => history.state;

export function tabGame() {
  return currentEntry()?.game || null;
}

export class TabHistory {
  /** @type {Entry} */
  #entry = currentEntry() ?? { game: "", depth: 0 };
  /** The link that the page was opened by. Left in the address, it would open again on every reload. */
  #firstLink = location.hash;
  #firstPuzzle = this.#entry.puzzle;
  #isOverGame = false;
  #act;

  /** @param {import("./connection.js").Act} act */
  constructor(act) {
    this.#act = act;
  }

  /** Call once the first game is on the table. */
  start() {
    this.#write("replaceState", {});
    if (this.#firstLink) {
      this.#write("pushState", { depth: this.#entry.depth + 1 });
      this.#follow(this.#firstLink);
    } else if (this.#firstPuzzle) this.#act({ open_link: this.#firstPuzzle });
    addEventListener("popstate", () => this.#arrive());
  }

  /** @param {import("#types/View").View} view */
  noteTable({ game, mode, short_link }) {
    const puzzle = mode === "puzzle" ? short_link : null;
    const isLinked = this.#entry.isLinked && (!!puzzle || !this.#entry.puzzle);
    this.#isOverGame = mode !== "game" && !(puzzle && isLinked);
    if (game !== this.#entry.game || puzzle !== this.#entry.puzzle)
      this.#write("replaceState", { game, puzzle, isLinked });
    this.noteLevels();
  }

  noteLevels() {
    // The welcome can open before there is a game for the entry below it to name.
    if (!currentEntry()) return;
    const levels = Number(this.#isOverGame) + Number(!!openDialog());
    for (let spares = this.#entry.spares ?? 0; spares < levels; spares++)
      this.#write("pushState", { depth: this.#entry.depth + 1, spares: spares + 1 });
  }

  /** @param {string} link */
  async #follow(link) {
    this.#write("replaceState", { spares: 0, isLinked: true });
    const reply = await this.#act({ open_link: link });
    if (reply?.view.mode !== "puzzle" || reply.events.includes("refused"))
      this.#write("replaceState", { isLinked: false });
  }

  #arrive() {
    const [left, reached, link, dialog] = [this.#entry, currentEntry(), location.hash, openDialog()];
    dialog?.close();
    if (link || !reached) {
      this.#write("replaceState", { depth: left.depth + 1, spares: 0 });
      if (link) this.#follow(link);
    } else if (left.spares && reached.depth === left.depth - 1) {
      this.#write("replaceState", { depth: reached.depth, spares: reached.spares ?? 0 });
      if (!dialog && this.#isOverGame) this.#act("leave");
      else if (!dialog) history.back();
    } else {
      this.#entry = reached;
      if (reached.game !== left.game) this.#act({ open_game: [reached.game, "continue"] });
      if (reached.puzzle !== left.puzzle) this.#act(reached.puzzle ? { open_link: reached.puzzle } : "leave");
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

function openDialog() {
  return [...document.querySelectorAll("dialog")].find((dialog) => dialog.open);
}
