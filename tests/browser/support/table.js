// The page as a player handles it.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const lines = readFileSync("crates/rules/tests/cases/vectors.jsonl", "utf8").trim().split("\n");
export const cases = Object.fromEntries(lines.map(JSON.parse).map((known) => [known.name, known]));

export const linkTo = (record) => `#${record.trim().replace(/\n+/g, "/").replaceAll(" ", "_")}`;
export const movesOf = (record) => record.trim().split("\n").slice(4);

const DOUBLE_TAP_MS = 420;

export class Table {
  constructor(page, hasTouch = false) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.main = page.locator("#main");
    this.guidance = page.locator("#guidance");
    this.message = page.locator("#message");
    this.cards = page.locator("#tableau [data-card]");
    this.founded = page.locator(".pile .card");
    this.playable = page.locator("#tableau .playable");
  }

  async visit(url) {
    await this.page.goto(url);
    await this.page.locator("#welcome[open]").waitFor();
    await this.#hit(this.page.locator("#welcome-skip"));
  }

  /** Does something, and waits until the page has been busy with it and is idle again. */
  async answered(gesture) {
    await this.page.locator("body:not([data-busy])").waitFor();
    const idle = await this.page.evaluateHandle(() => [
      new Promise((done) => {
        const onChange = () => document.body.hasAttribute("data-busy") || done();
        new MutationObserver(onChange).observe(document.body, { attributeFilter: ["data-busy"] });
      }),
    ]);
    await gesture();
    await idle.evaluate(([promise]) => promise);
  }

  /** Opens a known case, by name, or any record. */
  open(record) {
    const link = linkTo(cases[record]?.record ?? record);
    return this.answered(() => this.page.evaluate((hash) => location.assign(hash), link));
  }

  /** The card at a place as a record writes it: 3.2 or x1.4. */
  at(place) {
    const [, extra, line, depth] = /^(x?)(\d+)\.(\d+)$/.exec(place);
    return this.page
      .locator(`${extra ? "#rows" : "#columns"} [data-number="${line}"] > .card`)
      .nth(depth - 1);
  }

  /** Clicks or taps the part of a card that always shows, as a separate tap from the last one. */
  async press(target) {
    const box = await target.boundingBox();
    if (this.last && Math.hypot(box.x - this.last.x, box.y - this.last.y) < 20) {
      await this.page.waitForTimeout(DOUBLE_TAP_MS);
    }
    this.last = box;
    await this.#hit(target, { x: 10, y: 10 });
  }

  advance() {
    return this.#hit(this.main);
  }

  #hit(target, position) {
    return this.answered(() => (this.hasTouch ? target.tap({ position }) : target.click({ position })));
  }

  /** Makes a record's moves. Transfers are left for the table to make. */
  async play(moves) {
    for (const [, place] of moves.map((move) => move.split(" "))) {
      if (!place) await this.advance();
      else if (place.includes(".")) await this.press(this.at(place));
    }
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async menu(name) {
    await this.page.locator("[data-opens=menu]").click();
    await this.page.locator("#menu").getByRole("button", { name }).click();
  }

  async dialog(id) {
    await this.page.locator("[data-opens=menu]").click();
    if (id !== "menu") await this.page.locator(`#menu [data-opens=${id}]`).click();
    await expect(this.page.locator(`#${id}`)).toBeVisible();
  }

  async set(...inputs) {
    await this.dialog("settings");
    for (const input of inputs) await this.answered(() => this.page.locator(`#settings ${input}`).click());
    await this.page.keyboard.press("Escape");
  }

  async chooseFile(opener, contents) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), opener.click()]);
    await chooser.setFiles({ name: "chosen", mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  async import(contents, answer = "No, only add the games") {
    await this.chooseFile(this.page.locator("#import"), contents);
    await this.button(answer).click();
  }

  async download(opener) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), opener.click()]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Every card on show, line by line, as its rank and suit. */
  layout() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll(".column, .row:not([hidden]), .pile")].map((line) =>
        [...line.querySelectorAll(":scope > .card")].map((card) => card.textContent + card.dataset.suit),
      ),
    );
  }
}
