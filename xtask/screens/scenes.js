// The screens worth looking at, in an order that one player can go through.

import { luchi } from "../../tests/browser/support/hosts.js";
import { cases, MET_ON_THE_TOUR } from "../../tests/browser/support/table.js";

const lines = (record) => record.trim().split("\n");
const upTo = (record, end) => lines(record).slice(0, end).join("\n");

const carelessWin = cases["classic: won"].record;
const loss = cases["classic: lost"].record;
const greatWin = luchi("solve", "--deal", "3", "--best", "--positions", "200000");
const puzzle = JSON.parse(luchi("puzzle", "1", "--level", "2", "--json")).link;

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
    await table.dialog("menu");
    await table.press(table.page.locator("[data-lists=today]"));
  },
};
