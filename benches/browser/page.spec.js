// Prints how quickly the page answers. These are figures to read, not limits to pass.

import { readFileSync, writeFileSync } from "node:fs";
import { cases } from "../../tests/browser/support/table.js";
import { expect, test } from "../../tests/browser/support/test.js";

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: "no-preference",
});

/** The first-card player wins it, and that is how it is played here. */
const [DEAL] = cases["classic: won"].record.split("\n\n");

const PRESS_MS = 80;
const REST_MS = 400;
const LONGEST_FLIGHT_MS = 1500;

function report(name, samples) {
  const sorted = samples.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  console.log(
    `${test.info().project.name}: ${name}: median ${at(0.5)}, 95% ${at(0.95)}, most ${at(1)} ms (${sorted.length})`,
  );
}

async function slowDown(page) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Presses for as long as a finger does, and then keeps out of the page's way. */
async function touch(page, screen, target) {
  const { x, y } = await target.boundingBox();
  await page.waitForTimeout(REST_MS);
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 10, y: y + 10 }],
  });
  await page.waitForTimeout(PRESS_MS);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** From each finger lifting to the end of the work on the first frame that shows the result. */
async function timeTaps(table, most = Number.POSITIVE_INFINITY) {
  const { page, main } = table;
  const screen = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    window.latencies = [];
    let lifted = 0;
    addEventListener("pointerup", (event) => {
      lifted = event.timeStamp;
    });
    const note = () => latencies.push(performance.now() - lifted);
    const afterFrame = () =>
      requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    new MutationObserver(afterFrame).observe(document.getElementById("announcer"), { childList: true });
  });
  const kinds = [];
  while (kinds.length < most && (await page.locator("[data-result]").count()) === 0) {
    const isCard = (await table.playable.count()) > 0;
    await touch(page, screen, isCard ? table.playable.first() : main);
    await page.waitForTimeout(isCard ? REST_MS : LONGEST_FLIGHT_MS);
    kinds.push(isCard);
  }
  const all = await page.evaluate(() => latencies);
  expect(all).toHaveLength(kinds.length);
  return { all, cards: all.filter((_, at) => kinds[at]), button: all.filter((_, at) => !kinds[at]) };
}

test("a tap, with the CPU slowed four times", async ({ table, page }) => {
  await table.open(DEAL);
  await page.waitForTimeout(LONGEST_FLIGHT_MS);
  await slowDown(page);
  const { cards, button } = await timeTaps(table, Number(process.env.TAPS ?? Number.POSITIVE_INFINITY));
  report("tap on a card", cards);
  report("tap on the main button", button);
});

test("dissolving the fullest columns, with the CPU slowed four times", async ({ table, page, browser }) => {
  await table.open(`luchi 1\ndeal 5\n${"next\n".repeat(20)}`);
  await slowDown(page);
  const intervals = [];
  for (let column = 1; column <= 13; column++) {
    await expect(table.main).toHaveText(`Dissolve column ${column}`);
    // Frames are counted as they are drawn. Asking the page for them would add work to each one.
    await browser.startTracing(page, { categories: ["viz", "blink.user_timing"] });
    await table.advance();
    await page.evaluate(async () => {
      const flight = document.querySelector("div.packet").getAnimations()[0];
      await flight.ready;
      performance.mark("start");
      await flight.finished;
      performance.mark("end");
    });
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const timesOf = (wanted) => traceEvents.filter(({ name }) => name === wanted).map(({ ts }) => ts / 1000);
    const [[start], [end]] = [timesOf("start"), timesOf("end")];
    const frames = timesOf("Display::DrawAndSwap").filter((time) => time > start && time < end);
    intervals.push(...frames.slice(1).map((time, index) => time - frames[index]));
  }
  report("frame while dissolving", intervals);
  const seconds = intervals.reduce((sum, interval) => sum + interval) / 1000;
  console.log(`  ${(intervals.length / seconds).toFixed(1)} frames a second`);
});

/** Runs in the page. */
async function timeHistory() {
  const started = performance.now();
  document.querySelector("[data-opens=history]").click();
  while (!document.querySelector("#history").open) await new Promise((later) => setTimeout(later));
  return performance.now() - started;
}

for (const count of [10, 40_000]) {
  test(`starting and moving with ${count} stored games`, async ({ table, page }) => {
    const sample = JSON.parse(readFileSync("crates/session/tests/samples/export-1.json", "utf8"));
    const games = Array.from({ length: count }, (_, index) => ({
      ...sample.games[0],
      id: `g${index}`,
      updated: index,
    }));
    await table.dialog("history");
    const path = test.info().outputPath("games.json");
    writeFileSync(path, JSON.stringify({ ...sample, games }));
    await table.import({ path });
    await expect(page.locator("#history-result")).toHaveText(`${count} games imported.`, {
      timeout: 120_000,
    });

    await page.addInitScript(() => {
      history.replaceState(null, "");
      new MutationObserver(() => {
        window.startedAt ??= document.querySelector(".card") && performance.now();
      }).observe(document, { childList: true, subtree: true });
    });
    const starts = [];
    while (starts.length < 10) {
      await page.reload();
      starts.push(await (await page.waitForFunction(() => window.startedAt)).jsonValue());
    }
    report(`start with ${count} games`, starts);
    const openings = [];
    while (openings.length < 5) {
      await page.waitForTimeout(REST_MS);
      openings.push(await page.evaluate(timeHistory));
      await page.keyboard.press("Escape");
    }
    report(`history with ${count} games`, openings);
    await table.open(DEAL);
    await page.waitForTimeout(LONGEST_FLIGHT_MS);
    report(`move with ${count} games`, (await timeTaps(table, 20)).all);
  });
}
