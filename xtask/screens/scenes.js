// The screens worth looking at, in an order that one player can go through.

import { readFileSync } from "node:fs";
import { luchi } from "../../tests/browser/support/hosts.js";
import { cases, MET_ON_THE_TOUR, movesOf } from "../../tests/browser/support/table.js";

const lines = (record) => record.trim().split("\n");
const upTo = (record, end) => lines(record).slice(0, end).join("\n");

const carelessWin = cases["classic: won"].record;
const loss = cases["classic: lost"].record;
const greatWin = luchi("solve", "--deal", "3", "--best", "--positions", "200000");
const puzzle = JSON.parse(luchi("puzzle", "1", "--level", "2", "--json")).link;

/** An export in which most deals of February 2027 and of early March are won. */
function pastDays() {
  const { games, ...sample } = JSON.parse(readFileSync("crates/session/tests/samples/export-1.json", "utf8"));
  const dates = [
    201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 301, 302, 303, 305, 306, 307, 309, 310, 311,
  ];
  const won = dates.map((date) => {
    const record = luchi("solve", "--deal", `20270${date}`, "--positions", "3000000").replace(/#.*\n/g, "");
    const steps = movesOf(record).map(() => 1);
    return { ...games[0], id: `day${date}`, timeline: { record, steps, redo: [] } };
  });
  return JSON.stringify({ ...sample, games: won });
}

/** Plays a record's last card, so that its ending is the player's own. */
async function end(table, record) {
  const last = lines(record).findLastIndex((line) => /\d\.\d|shuffle/.test(line));
  await table.open(upTo(record, last));
  await table.play(lines(record).slice(last));
  await table.thought();
}

export const SCENES = {
  welcome: ({ page }) => page.locator("#welcome[open]").waitFor(),
  async lesson(table) {
    await table.press(table.page.locator("#welcome-lesson"));
    for (let step = 0; step < 5; step++) await table.press(table.page.locator("#tableau .pointed"));
    await table.advance();
  },
  deal: (table) => table.open(upTo(carelessWin, 22)),
  tour: (table) => table.open("classic: mid-tour"),
  choice: (table) => table.open(MET_ON_THE_TOUR),
  async chain(table) {
    const card = table.page.locator(".choice").first();
    await (table.hasTouch
      ? card.tap({ position: { x: 10, y: 10 } })
      : card.hover({ position: { x: 10, y: 10 } }));
  },
  dissolving: (table) => table.open(upTo(carelessWin, 112)),
  async hint(table) {
    await table.press(table.page.locator("#hint"));
    await table.thought();
  },
  "last cards": (table) => table.open(upTo(carelessWin, -12)),
  "one star": (table) => end(table, carelessWin),
  async tip(table) {
    await table.press(table.page.locator("#offers button").first());
    await table.press(table.page.locator("#offers button").first());
  },
  "three stars": (table) => end(table, greatWin),
  loss: (table) => end(table, loss),
  async puzzle(table) {
    await table.answered(() => table.page.evaluate((link) => location.assign(`#${link}`), puzzle));
  },
  async today(table) {
    await table.page.clock.setFixedTime(new Date(2027, 2, 12, 12));
    await table.dialog("history");
    await table.chooseFile(table.page.locator("#import"), pastDays());
    await table.press(table.page.locator("#import-games"));
    await table.page.keyboard.press("Escape");
    await table.dialog("menu");
    await table.press(table.page.locator("[data-lists=today]"));
    await table.thought();
  },
  month: ({ page }) => page.locator("#shelf").scrollIntoViewIfNeeded(),
};
