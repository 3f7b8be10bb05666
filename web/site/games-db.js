// The session's store in IndexedDB. It mirrors the Store trait and decides nothing.

/** @import { StoredGame } from "#types/StoredGame" */
/** @typedef {[game: StoredGame, replaced: number, summary: string | null]} Write */
/** @typedef {{ name: string, text: string, replaces: string | null }} NoteChange */

const NAME = "luchi";
const GAMES_AT_A_TIME = 500;

/** The settings' key. Notes lie beside them, by name. */
const SETTINGS = 1;

/**
 * Each brings the database from its index to the next version. Released ones never change.
 * @type {((database: IDBDatabase) => void)[]}
 */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("games", { keyPath: "id" }).createIndex("updated", "updated");
    database.createObjectStore("settings");
  },
  (database) => database.createObjectStore("summaries"),
];

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

let hasOpened = false;

/** A game is always written with its summary, so once all have one, all will. */
let isSummarised = false;

/** @type {Record<string, (argument: never) => Promise<unknown>>} */
const methods = {
  /** @param {string} id */
  game: async (id) => resultOf((await reading("games")).get(id)),

  async latestGame() {
    const cursor = await resultOf((await reading("games")).index("updated").openCursor(null, "prev"));
    return cursor?.value;
  },

  games: async () => resultOf((await reading("games")).getAll()),

  /** @param {string | null} id */
  async gamesAfter(id) {
    const range = id === null ? null : IDBKeyRange.lowerBound(id, true);
    return resultOf((await reading("games")).getAll(range, GAMES_AT_A_TIME));
  },

  /** @param {[games: Write[], notes: NoteChange[], settings: string | null]} writes */
  async putTogether([writes, notes, settings]) {
    const transaction = await writing("games", "summaries", "settings");
    const present = await revisionsOf(writes, transaction);
    if (present.some((revision, index) => revision !== undefined && revision !== writes[index]?.[1]))
      return false;
    const texts = await Promise.all(
      notes.map(({ name }) => resultOf(transaction.objectStore("settings").get(name))),
    );
    if (notes.some(({ replaces }, index) => replaces !== (texts[index] ?? null))) return false;
    for (const [game, , summary] of writes) {
      transaction.objectStore("games").put(game);
      transaction.objectStore("summaries").put(summary, game.id);
    }
    for (const { name, text } of notes) transaction.objectStore("settings").put(text, name);
    if (settings !== null) transaction.objectStore("settings").put(settings, SETTINGS);
    await completionOf(transaction);
    return true;
  },

  async summaries() {
    const transaction = (await database()).transaction(["games", "summaries"]);
    const kept = await resultOf(transaction.objectStore("summaries").getAll());
    isSummarised ||= kept.length >= (await resultOf(transaction.objectStore("games").count()));
    return isSummarised ? kept.filter((summary) => summary !== null) : [""];
  },

  /** @param {[game: { id: string, revision: number }, summary: string | null][]} entries */
  async keepSummaries(entries) {
    const transaction = await writing("games", "summaries");
    const present = await revisionsOf(entries, transaction);
    for (const [index, [{ id, revision }, summary]] of entries.entries())
      if (present[index] === revision) transaction.objectStore("summaries").put(summary, id);
    await completionOf(transaction);
  },

  settings: () => textAt(SETTINGS),
  note: textAt,
};

export const store = {
  /**
   * @param {string} method
   * @param {string} argument
   */
  async run(method, argument) {
    const attempt = async () => {
      try {
        return JSON.stringify((await methods[method]?.(/** @type {never} */ (JSON.parse(argument)))) ?? null);
      } catch (error) {
        opening = null;
        throw error;
      }
    };
    // Safari drops the connection of a page that has been in the background; a new one works.
    return attempt().catch(attempt);
  },
};

/** @param {IDBValidKey} key */
async function textAt(key) {
  return resultOf((await reading("settings")).get(key));
}

/**
 * @param {[game: { id: string }, ...unknown[]][]} entries
 * @param {IDBTransaction} transaction
 * @returns {Promise<(number | undefined)[]>}
 */
function revisionsOf(entries, transaction) {
  const games = transaction.objectStore("games");
  return Promise.all(entries.map(async ([{ id }]) => (await resultOf(games.get(id)))?.revision));
}

/** Whether nobody has been welcomed here. It takes no engine to tell. */
export async function isFirstVisit() {
  const opened = await open();
  const settings = opened.transaction("settings").objectStore("settings").count(SETTINGS);
  opened.close();
  return (await resultOf(settings)) === 0;
}

function database() {
  opening ??= open().catch((error) => {
    if (["VersionError", "QuotaExceededError"].includes(error.name)) throw error;
    // Each browser has its own way to say that it keeps nothing for this page. One that did keep
    // things is Safari, whose workers can't open a database again once its network process has died.
    throw new DOMException(error.message, hasOpened ? "NetworkError" : "NotAllowedError");
  });
  return opening;
}

async function open() {
  const request = indexedDB.open(NAME, MIGRATIONS.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(request.result);
  };
  const opened = await resultOf(request);
  hasOpened = true;
  // A newer release in another tab must not be kept waiting.
  opened.onversionchange = () => {
    opened.close();
    opening = null;
  };
  return opened;
}

/** @param {string} name */
async function reading(name) {
  return (await database()).transaction(name).objectStore(name);
}

/** @param {string[]} names */
async function writing(...names) {
  return (await database()).transaction(names, "readwrite", { durability: "strict" });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completionOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was aborted"));
  });
}
