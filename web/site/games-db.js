// The session's store in IndexedDB. It mirrors the Store trait and decides nothing.

/** @import { StoredGame } from "#types/StoredGame" */

const NAME = "luchi";
const VERSION = 1;

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @type {Record<string, (argument: never) => Promise<unknown>>} */
const methods = {
  /** @param {string} id */
  game: async (id) => resultOf((await reading("games")).get(id)),

  async latestGame() {
    const cursor = await resultOf((await reading("games")).index("updated").openCursor(null, "prev"));
    return cursor?.value;
  },

  games: async () => resultOf((await reading("games")).getAll()),

  /** @param {[StoredGame, number][]} writes */
  async putGames(writes) {
    const games = await writing("games");
    /** @type {(StoredGame | undefined)[]} */
    const present = await Promise.all(writes.map(([game]) => resultOf(games.get(game.id))));
    if (present.some((game, index) => game && game.revision !== writes[index]?.[1])) return false;
    for (const [game] of writes) games.put(game);
    await completionOf(games.transaction);
    return true;
  },

  settings: async () => resultOf((await reading("settings")).get(1)),

  /** @param {string} text */
  async putSettings(text) {
    const settings = await writing("settings");
    settings.put(text, 1);
    await completionOf(settings.transaction);
  },
};

export const store = {
  /**
   * @param {string} method
   * @param {string} argument
   */
  async run(method, argument) {
    try {
      return JSON.stringify((await methods[method]?.(/** @type {never} */ (JSON.parse(argument)))) ?? null);
    } catch (error) {
      // The next call starts afresh, in case the connection was what failed.
      opening = null;
      throw error;
    }
  },
};

function database() {
  if (opening) return opening;
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "id" }).createIndex("updated", "updated");
    request.result.createObjectStore("settings");
  };
  opening = resultOf(request).then((opened) => {
    // A newer release in another tab must not be kept waiting.
    opened.onversionchange = () => {
      opened.close();
      opening = null;
    };
    return opened;
  });
  return opening;
}

/** @param {string} name */
async function reading(name) {
  return (await database()).transaction(name).objectStore(name);
}

/** @param {string} name */
async function writing(name) {
  return (await database()).transaction(name, "readwrite", { durability: "strict" }).objectStore(name);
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
