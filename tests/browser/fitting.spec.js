import { findFaults, overflow } from "./support/geometry.js";
import { cases, movesOf } from "./support/table.js";
import { expect, test } from "./support/test.js";

const FULL_TABLES = Object.keys(cases).filter((name) => name.startsWith("full table"));
const TABLES = [...FULL_TABLES, "classic: mid-tour", "strict refill: two extra rows"];

const DESKTOPS = [
  [1366, 768],
  [1920, 1080],
  [2560, 1440],
];
const PHONES = [
  [360, 640],
  [390, 844],
  [640, 360],
  [844, 390],
  [768, 1024],
];

test.use({ locale: "ru-RU" });

for (const [width, height] of [...DESKTOPS, ...PHONES]) {
  test.describe(`at ${width}×${height}`, () => {
    const isPhone = width < 1366;
    test.use({ viewport: { width, height }, hasTouch: isPhone, isMobile: isPhone });

    test("every card of the fullest tables can be read and reached", async ({ table, page }) => {
      for (const indices of ["usual", "large"]) {
        for (const name of TABLES) {
          await table.open(name);
          expect(await page.evaluate(findFaults), `${name}, ${indices} indices`).toEqual([]);
          if (!isPhone) expect(await page.evaluate(overflow), name).toBe(0);
          const main = await table.main.boundingBox();
          expect(main.y).toBeGreaterThan(height * 0.75);
          expect(main.y + main.height).toBeLessThanOrEqual(height);
        }
        await table.set("[name=large_indices]");
      }
    });
  });
}

test.describe("on an upright phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("columns of up to 10 with up to 3 extra rows need no scrolling", async ({ table, page }) => {
    let checked = 0;
    // Playing no card at all gives the fullest tables that there are.
    const idle = ["classic", "strict"].map(
      (rules) => `luchi 1\nrules ${rules}\ndeal 5\n\n${"next\n".repeat(33)}`,
    );
    for (const record of [...idle, cases["short: lost"].record, cases["strict refill: lost"].record]) {
      const [header] = record.split("\n\n");
      const moves = movesOf(record);
      for (const count of [...moves.keys()].filter((index) => index > 6 && moves[index - 1] === "next")) {
        await table.open(`${header}\n${moves.slice(0, count).join("\n")}`);
        const lengths = (await table.layout()).slice(0, 13).map((column) => column.length);
        if (Math.max(...lengths) > 10 || (await page.locator(".row:has(.card)").count()) > 3) continue;
        expect(await page.evaluate(overflow), `${header} after ${count}`).toBe(0);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(40);
  });

  test("a whole game is played by touch", async ({ table }) => {
    const { record } = cases["short: won"];
    await table.open(record.split("\n\n")[0]);
    await table.play(movesOf(record));
    await expect(table.founded).toHaveCount(104);
  });

  test("a finger drags a playable card to its pile, and one let go elsewhere stays", async ({
    table,
    page,
    context,
  }) => {
    await table.open("start of deal 0");
    const touch = await context.newCDPSession(page);
    const slide = async (...targets) => {
      for (const [order, target] of [...targets, targets.at(-1)].entries()) {
        const { x, y } = await target.boundingBox();
        const touchPoints = [{ x: x + 12 + order, y: y + 12 }];
        await touch.send("Input.dispatchTouchEvent", {
          type: order ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await slide(table.at("7.1"), table.at("10.1"));
    await slide(table.at("7.1"), page.locator(".pile:not(.up)").first());
    await expect(table.founded).toHaveCount(1);
    await expect(table.message).toBeHidden();
  });

  test("a double tap neither zooms nor plays the card underneath, and a pinch still zooms", async ({
    table,
    page,
    context,
  }) => {
    const deck = [..."CDHS"].flatMap((suit) =>
      "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((rank) => rank + suit),
    );
    // In this order the open first column is all aces.
    await table.open(`luchi 1\nrules short\npack ${deck.join(" ")} ${deck.join(" ")}\n${"next\n".repeat(7)}`);
    const { x, y } = await table.at("1.3").boundingBox();
    const touch = await context.newCDPSession(page);
    const tap = async (timestamp) => {
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: x + 12, y: y + 12 }],
        timestamp,
      });
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.03,
      });
    };
    const now = Date.now() / 1000;
    await table.answered(() => tap(now));
    await expect(table.at("1.3")).toHaveClass(/playable/);
    await tap(now + 0.2);
    await table.advance();
    await expect(table.founded).toHaveCount(1);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

    const fingers = (gap) => [
      { x: 180 - gap, y: 150, id: 0 },
      { x: 180 + gap, y: 150, id: 1 },
    ];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    for (const gap of [40, 60, 80, 100])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(gap) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
  });
});
