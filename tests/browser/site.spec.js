import { readFileSync } from "node:fs";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const versionsUsed = (page) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/v-\w+/) ?? [])),
  ]);

/** Publishes the same site as version `v-next`, with the old version's files gone from the host. */
function publishUpdate(host, { lacks } = {}) {
  const { read } = host;
  const [old] = /v-\w{16}/.exec(read("index.html"));
  host.read = (name) => {
    if (name.includes(old) || name.endsWith(lacks)) throw new Error("not on the host");
    const bytes = read(name.replace("v-next", old));
    return bytes.includes(old) ? bytes.toString().replaceAll(old, "v-next") : bytes;
  };
  return old;
}

const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((settled) => installing.addEventListener("statechange", settled));
    return installing.state;
  });

/** The browser stops idle workers by itself, but not while a test's debugger is attached to them. */
async function stopServiceWorkers(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("ServiceWorker.enable");
  await browser.send("ServiceWorker.stopAllWorkers");
}

/** Makes the database as a release of that version would have left it. */
async function plantDatabase(page, host, version, sample) {
  await page.goto(`${host.url}${/v-\w{16}/.exec(host.read("index.html"))}/art/icon.svg`);
  await page.evaluate(
    ([number, { games, ...keyed }]) =>
      new Promise((done) => {
        const request = indexedDB.open("luchi", number);
        request.onupgradeneeded = () => {
          const stored = request.result.createObjectStore("games", { keyPath: "id" });
          stored.createIndex("updated", "updated");
          for (const game of games) stored.put(game);
          for (const [name, entries] of Object.entries(keyed)) {
            const texts = request.result.createObjectStore(name);
            for (const [key, text] of entries) texts.put(text, key);
          }
        };
        request.onsuccess = () => done(request.result.close());
      }),
    [version, sample],
  );
}

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { games, settings } = readJson("tests/samples/indexeddb-1.json");
const SAMPLE = { games, settings: [[1, settings]] };

test("after one visit it plays and thinks offline", async ({ table, page, host }) => {
  await installed(page);
  await table.advance();
  await host.stop();
  await page.reload();
  await table.advance();
  await expect(table.cards).toHaveCount(39);
  await table.button("Hint").click();
  await expect(page.locator(".pointed")).toHaveCount(1);
  expect(page.workers()).toHaveLength(2);
});

test("it can be installed to the home screen", async ({ table, page, context, host }) => {
  await installed(table.page);
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.url, host.url]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an update never mixes versions or drops the game", async ({ table, page, context, host }) => {
  await installed(page);
  await table.advance();
  const game = await table.layout();
  const old = publishUpdate(host);
  expect(await checkForUpdate(page)).toBe("installed");
  await page.reload();
  await table.button("Hint").click();
  await expect(page.locator(".pointed")).toHaveCount(1);
  expect(await versionsUsed(page)).toEqual([old]);

  await page.close();
  await expect(async () => {
    const later = new Table(await context.newPage());
    await stopServiceWorkers(later.page);
    await later.page.goto(host.url);
    await later.main.waitFor();
    const found = [await versionsUsed(later.page), await later.layout()];
    await later.page.close();
    expect(found).toEqual([["v-next"], game]);
  }).toPass({ timeout: 60_000 });
});

test("a new version is announced, and taking it moves every tab over", async ({
  table,
  page,
  context,
  host,
}) => {
  await installed(page);
  await table.advance();
  const [game, other] = [await table.layout(), new Table(await context.newPage())];
  await other.page.goto(host.url);
  await other.main.waitFor();
  publishUpdate(host);
  await checkForUpdate(page);
  await expect(page.locator("#trouble")).toContainText("A new version of Luchi is ready");
  await table.button("Update").click();
  for (const tab of [table, other]) {
    await expect(async () => {
      expect([await versionsUsed(tab.page), await tab.layout()]).toEqual([["v-next"], game]);
    }).toPass({ timeout: 60_000 });
  }
  await expect(page.locator("#trouble")).toBeEmpty();
});

test("the site carries none of the command line's words", ({ host }) => {
  const engine = host.read(/v-\w{16}\/luchi.wasm/.exec(host.read("index.html"))[0]);
  expect(["manual-goal =", "help-solve ="].map((key) => engine.includes(key))).toEqual([true, false]);
});

test("a half-uploaded update is not taken", async ({ table, page, host }) => {
  await installed(page);
  const old = publishUpdate(host, { lacks: ".wasm" });
  expect(await checkForUpdate(page)).toBe("redundant");
  await page.reload();
  await table.advance();
  expect(await versionsUsed(page)).toEqual([old]);
});

test("the database behaves as every store must", async ({ page, host }) => {
  const { read } = host;
  host.read = (name) => (name === "games-db.js" ? readFileSync("web/site/games-db.js") : read(name));
  await page.goto(`${host.url}${/v-\w{16}/.exec(read("index.html"))}/art/icon.svg`);
  for (const { rule, method, argument, result } of readJson("crates/session/tests/common/conformance.json")) {
    if (method === "putTogether") for (const write of argument[0]) write.push("a summary");
    const text = await page.evaluate(
      async ([address, ...call]) => (await import(address)).store.run(...call),
      [`${host.url}games-db.js`, method, JSON.stringify(argument)],
    );
    expect(method === "summaries" ? JSON.parse(text).length : JSON.parse(text), rule).toEqual(result);
  }
});

test("a database in format 1 opens whole", async ({ newcomer: table, page, host }) => {
  await plantDatabase(page, host, 1, SAMPLE);
  await page.goto(host.url);
  await table.button("Redo").click();
  await expect(table.main).toHaveText("Deal row 4");
  await expect(page.locator("html")).toHaveAttribute("data-four-colours");
  await table.dialog("history");
  await expect(page.locator("#past-games li")).toHaveText([/Unfinished.*Deal 42/, /Lost/, /Won/]);
});

test("a database in format 2 opens whole", async ({ newcomer: table, page, host }) => {
  const { version, ...sample } = readJson("tests/samples/indexeddb-2.json");
  await plantDatabase(page, host, version, sample);
  await page.goto(host.url);
  await expect(table.guidance).toBeVisible();
  await table.menu("Puzzles");
  await table.choose("Puzzle 1, level 3");
  await table.expectTitle("Puzzle 1, level 3, classic");
  await expect(table.button("Redo")).toHaveAttribute("aria-disabled", "false");
  await table.dialog("history");
  await expect(page.locator("#past-games li")).toHaveCount(12);
  const saving = page.waitForEvent("download");
  await table.button("Save all games to a file").click();
  const exported = readJson(await (await saving).path());
  expect(exported).toMatchObject(readJson("crates/session/tests/samples/export-1-puzzles.json"));
});

test("a newer database is left alone, and play goes on under a warning", async ({
  newcomer: table,
  page,
  host,
}) => {
  await plantDatabase(page, host, 99, SAMPLE);
  await table.visit(host.url);
  await table.advance();
  await expect(page.locator("#trouble")).toContainText("from a newer Luchi");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "luchi", version: 99 }]);
});

test("with no room left, play goes on under a warning", async ({ newcomer: table, page, context, host }) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 1 });
  await table.visit(host.url);
  await table.advance();
  await expect(page.locator("#trouble")).toContainText("not being saved");
  await expect(table.cards).toHaveCount(26);
});

test("a dropped connection to the database is made again, unnoticed", async ({ table, page }) => {
  await table.advance();
  await page.workers()[0].evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...names) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, names);
    };
  });
  await table.advance();
  await expect(page.locator("#trouble")).toBeEmpty();
  await page.reload();
  await expect(table.cards).toHaveCount(39);
});

test("when the database won't reopen, a reload carries the game across", async ({ table, page }) => {
  await table.advance();
  await page.workers()[0].evaluate(() => {
    IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
  await table.advance();
  await expect(page.locator("#trouble")).toContainText("lost touch with the saved games");
  await Promise.all([page.waitForEvent("load"), table.button("Reload").click()]);
  await expect(table.cards).toHaveCount(39);
  await expect(page.locator("#trouble")).toBeEmpty();
  await page.reload();
  await expect(table.cards).toHaveCount(39);
});

test("a cached page whose version has left the host is replaced", async ({ newcomer: table, page, host }) => {
  const stale = host.read("index.html");
  publishUpdate(host);
  await page.route(host.url, (route) => route.fulfill({ body: stale, contentType: "text/html" }), {
    times: 1,
  });
  await page.goto(host.url, { waitUntil: "commit" });
  await table.main.waitFor();
  expect(await versionsUsed(page)).toEqual(["v-next"]);
});

test("an offline copy that another site has cleared is made again", async ({ table, page, host }) => {
  await installed(page);
  const kept = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const whole = await kept();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(kept).toBe(whole);
  await host.stop();
  await page.reload();
  await table.advance();
  await expect(table.cards).toHaveCount(26);
});
