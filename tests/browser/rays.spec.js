import { findTextFaults } from "./support/geometry.js";
import { cases, movesOf } from "./support/table.js";
import { expect, test } from "./support/test.js";

const WON = cases["classic: won"].record.trim();
const before = (moves) => `${WON.split("\n\n")[0]}\n\n${movesOf(WON).slice(0, moves).join("\n")}`;
const figure = (page, name) => page.locator("#result-figures div", { hasText: name }).locator("dd");

async function win(table) {
  await table.open(before(-1));
  await table.play(movesOf(WON).slice(-1));
}

test("the sun shows the target from the first row, explains itself, and loses the ray at stake", async ({
  table,
  page,
}) => {
  await expect(page.locator("#goal")).toHaveText(/^Target: /);
  await table.click(page.locator("#score"));
  await expect(page.locator("#note")).toContainText(/your score.*three stars/);
  await table.open(`luchi 1\nrules short\ndeal 5\n\n${"next\n".repeat(7)}`);
  const sun = page.getByRole("button", { name: "Rays lit: 13 of 13" });
  await expect(sun.locator(".at-stake")).toHaveCount(1);
  await table.advance();
  await expect(page.locator("#score .out")).toHaveCount(1);
  await expect(page.locator("#score b")).toHaveText("12");
});

test("the result card fills in, and leads to the best line and to another try", async ({ table, page }) => {
  await win(table);
  await expect(page.locator("#result-title")).toHaveText("You have won!");
  await expect(page.getByRole("img", { name: "Stars: 1/3" })).toBeVisible();
  await expect(page.locator("#offers button")).toHaveText(["The coach’s tip", "Deal of the day", "More"]);
  await table.click(table.button("More"));
  await expect(figure(page, "Playing at random")).toHaveText(/^(\d+|loses)$/);
  await expect(figure(page, /Best (found|possible)/)).toHaveText(/^1\d$/);
  await table.click(table.button("Watch the best game"));
  await expect(table.guidance).toContainText("Watching");
  await table.click(table.button("Back to my game"));
  await table.more("Try for more rays");
  await expect(table.main).toHaveText("Deal row 2");
  await expect(page.locator("#result")).toBeHidden();
});

test("a tip opens on the table, lights its reason, and offers the coach, who then speaks", async ({
  table,
  page,
}) => {
  await win(table);
  await table.click(table.button("The coach’s tip"));
  await expect(table.guidance).toContainText("Can you find it?");
  const blamed = await page.locator("#tableau .blamed").getAttribute("data-card");
  await table.click(table.button("Show me"));
  await expect(page.locator("[data-spotlight=reason] .named").first()).toBeVisible();
  await expect(table.guidance.locator(".chip")).toHaveCount(2);
  await table.press(table.button("Warn me during play"));
  await table.advance();
  await table.press(page.locator(`[data-card="${blamed}"]`));
  await expect(table.message).toContainText("That move usually costs");
  await table.click(table.button("Take it back"));
  await expect(page.locator(`#tableau [data-card="${blamed}"]`)).toHaveClass(/blamed/);
});

test("a result is shared with no link from a local address", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await win(table);
  await table.more("Share");
  await expect(page.locator("#shared")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^★☆☆ .*\n[●○]{13}\nLuchi\. [^\n/]+$/,
  );
});

test("a costly move is chosen from the chart, and the other moves stay a press away", async ({
  table,
  page,
}) => {
  await win(table);
  await table.more("Where did the rays go?");
  await expect(page.locator("#course")).toBeVisible();
  await expect(page.locator("#course-state")).toBeEmpty({ timeout: 90_000 });
  const number = await page.locator("#chart .pin").first().textContent();
  await table.click(page.locator("#chart .pin").first());
  await expect(table.guidance).toContainText(`Move ${number}.`);
  await table.click(table.button("Other moves"));
  await expect(table.button(`Show move ${number}`)).toBeVisible();
});

test("a page out of sight thinks about nothing, and picks up when it is seen", async ({ table, page }) => {
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  await table.open(WON);
  await table.click(table.button("More"));
  await page.waitForTimeout(2000);
  await expect(figure(page, "Playing at random")).toHaveText("…");
  await hide(false);
  await expect(figure(page, "Playing at random")).not.toHaveText("…");
});

test.describe("in Russian", () => {
  test.use({ locale: "ru-RU" });

  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1280, 640],
  ]) {
    test(`at ${width}×${height}, the result and the review can be read in large text`, async ({
      table,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      const browser = await page.context().newCDPSession(page);
      await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
      await win(table);
      expect(await page.evaluate(findTextFaults)).toEqual([]);
      await table.more("Куда ушли лучи?");
      await expect(page.locator("#course")).toBeVisible();
      expect(await page.evaluate(findTextFaults)).toEqual([]);
    });
  }
});
