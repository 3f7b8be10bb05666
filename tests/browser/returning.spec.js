// What a player comes back for: today's deal, puzzles and habits.

import { expectNoViolations } from "./support/axe.js";
import { findTextFaults } from "./support/geometry.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("the menu offers today and the puzzles only once a game is over", async ({ table, page }) => {
  const doors = page.locator(".doors button:visible");
  await table.dialog("menu");
  await expect(doors).toHaveText(["New game", "Lesson", "My results"]);
  await page.keyboard.press("Escape");
  await table.becomeRegular();
  await table.dialog("menu");
  await expect(doors).toHaveText(["Today", "New game", "Puzzles", "My results"]);
});

test("the calendar follows the local date, and a past day is caught up by keyboard", async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2031, 0, 2, 0, 30));
  await table.becomeRegular();
  await table.menu("Today");
  await expect(page.locator("#list-title")).toHaveText("Today, 2 January");
  await expect(page.locator("#days button")).toHaveCount(2);
  await table.button("December 2030").press("Enter");
  await expect(table.button("November 2030")).toBeFocused();
  await table.button("30 December: Not played yet").press("Enter");
  await expect(page.locator("#list-title")).toHaveText("30 December");
  await page.keyboard.press("Enter");
  await table.expectTitle("Deal of the day, 30 December 2030");
});

test("Today, left open over midnight, shows the new day", async ({ table, page }) => {
  await table.becomeRegular();
  await page.clock.install({ time: new Date(2031, 0, 31, 23, 50) });
  await table.menu("Today");
  await expect(page.locator("#list-title")).toHaveText("Today, 31 January");
  await page.clock.fastForward("11:00");
  await expect(page.locator("#list-title")).toHaveText("Today, 1 February");
  await expect(page.locator("#month-title")).toHaveText("February 2031");
});

test("two tabs keep their own puzzles, typed by number, over a reload", async ({ table, context, host }) => {
  await table.becomeRegular();
  const other = new Table(await context.newPage());
  await other.page.goto(host.url);
  for (const [index, tab] of [table, other].entries()) {
    await tab.menu("Puzzles");
    await tab.page.getByLabel("A puzzle by its number").fill(`${index + 5}`);
    await tab.page.keyboard.press("Enter");
    await expect(tab.guidance).toContainText("Level 1.");
    await tab.press(tab.playable.first());
  }
  const left = [await table.layout(), await other.layout()];
  await Promise.all([table.page.reload(), other.page.reload()]);
  await expect.poll(() => Promise.all([table.layout(), other.layout()])).toEqual(left);
});

test("a puzzle is failed, explained, reloaded and solved, and the game waits", async ({ table, page }) => {
  await table.becomeRegular();
  const game = await table.layout();
  await table.menu("Puzzles");
  await table.choose("How to play well");
  await table.choose("Choose from the middle");
  await expect(table.guidance).toContainText("take a card from 5 to 9");
  await expect(table.main).toBeHidden();
  await table.press(table.at("8.1"));
  await expect(table.message).toBeHidden();
  await page.reload();
  await table.click(table.button("Hint: am I on track?"));
  await expect(table.main).toHaveText("Show me why");
  await table.advance();
  await expect(page.locator("#tableau .blamed")).toHaveAccessibleName(/^Ace of spades/i);
  await table.press(page.locator(".pointed"));
  while ((await table.founded.count()) < 104) await table.press(table.playable.first());
  await expect(page.locator("#announcer")).toContainText("Solved, with a hint");
  await table.menu("Continue");
  await expect(table.founded).toHaveCount(104);
  await table.click(table.button("Back to my game"));
  await expect.poll(() => table.layout()).toEqual(game);
});

test("a made puzzle's link opens it, and Back returns to the game", async ({ table, page }) => {
  await table.becomeRegular();
  const game = await table.layout();
  await table.menu("Puzzles");
  await table.choose("Level 3");
  await expect(table.guidance).toContainText("Level 3.");
  const puzzle = await table.layout();
  await table.dialog("share");
  const link = await page.getByRole("textbox", { name: "This puzzle" }).inputValue();
  await page.keyboard.press("Escape");
  await table.press(table.button("Back to my game"));
  await page.evaluate((code) => location.assign(`#${code}`), link);
  await expect.poll(() => table.layout()).toEqual(puzzle);
  await page.goBack();
  await expect.poll(() => table.layout()).toEqual(game);
});

test.describe("on a small phone in Russian", () => {
  test.use({ locale: "ru-RU", colorScheme: "dark", viewport: { width: 320, height: 568 } });

  test("each list and a puzzle can be read, and axe finds nothing", async ({ table, page }) => {
    const check = async (text) => {
      await page.getByText(text).first().waitFor();
      expect(await page.evaluate(findTextFaults), text).toEqual([]);
      await expectNoViolations(page, text);
    };
    await table.becomeRegular();
    await table.menu("Сегодня");
    await check("Задача дня");
    await page.keyboard.press("Escape");
    await table.menu("Задачи");
    await check("Уровень 5");
    await table.choose("Как играть хорошо");
    await check("Считайте цепочку");
    await table.choose("Считайте цепочку");
    await check("Соберите все карты");
  });
});
