import { showsArrow } from "./support/geometry.js";
import { cases, MET_ON_THE_TOUR, movesOf } from "./support/table.js";
import { expect, test } from "./support/test.js";

const startOf = (name) => cases[name].record.split("\n\n")[0];

test("a whole game is won by clicks, and counts even if the page closes at once", async ({ table, page }) => {
  await table.open(startOf("classic: won"));
  const moves = movesOf(cases["classic: won"].record);
  await table.play(moves.slice(0, -20));
  await table.set("[name=sound]");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.play(moves.slice(-20));
  await page.reload();
  await expect(page.locator("#result")).toContainText("You have won!");
  await expect(table.founded).toHaveCount(104);
  await table.dialog("history");
  await expect(page.locator("#statistics dd:visible")).toHaveText(["1", "1", "1.0", "1"]);
});

test("a game is lost through the shuffle, taken back to its turning point and won by hints", async ({
  table,
  page,
}) => {
  const [before, after] = cases["classic: lost"].record.trim().split("shuffle");
  await table.open(before);
  await expect(table.main).toHaveText("Shuffle");
  await table.play(`shuffle${after}`.split("\n"));
  await expect(table.main).toHaveText("Go back and win");

  await table.more("Where did it go wrong?");
  await table.click(page.locator("#costly-moves button").last());
  await expect(table.guidance).toContainText(/Move \d+/);
  await expect(page.locator("#tableau .blamed")).toHaveCount(1);
  await table.advance();
  // A hint that went round in a circle would run out of steps.
  for (let steps = 0; steps < 130 && (await table.founded.count()) < 104; steps++) {
    await table.answered(() => page.keyboard.press("h"));
    await table.thought();
    await table.press(page.locator(".pointed, #main:text('Finish')").first());
  }
  await expect(page.locator("[data-result=won]")).toBeVisible();
});

test("the lesson teaches by doing, and ends on a game of one's own", async ({
  newcomer: table,
  page,
  host,
}) => {
  await page.goto(host.url);
  await table.press(table.button("Show me how to play"));
  await expect(page.locator("#goal")).toHaveText("Step 1 of 8");
  while ((await table.founded.count()) < 104) {
    expect(await page.evaluate(showsArrow)).toBe(true);
    const isChoosing = (await table.guidance.textContent()).includes("have met");
    const pointed = page.locator(".pointed");
    const unpointed = isChoosing ? page.getByRole("button", { name: "7 of spades" }) : table.playable;
    await table.press((await pointed.count()) ? pointed : unpointed.first());
  }
  await expect(table.guidance).toContainText("your score: 12 of 13");
  await page.waitForTimeout(600);
  await table.advance();
  await expect(table.cards).toHaveCount(13);
  await page.reload();
  await expect(table.main).toHaveText("Deal row 2");
  await expect(page.locator("#welcome")).toBeHidden();
});

test("a pile lights up its suit, and frames the cards that it needs", async ({ table, page }) => {
  await table.open("classic: mid-tour");
  const bright = () =>
    table.cards.evaluateAll((cards) => {
      const lit = cards.filter((card) => getComputedStyle(card).filter === "none");
      const framed = lit.filter((card) => getComputedStyle(card).outlineStyle === "solid");
      return [
        [...new Set(lit.map((card) => card.dataset.suit))].length,
        framed.map((card) => card.textContent),
      ];
    });
  await table.click(page.getByRole("button", { name: "Hearts, going up" }));
  await expect(page.locator("#note")).toHaveText("The hearts are lit. Needed next: 6♥.");
  expect(await bright()).toEqual([1, ["6", "6"]]);
  await page.keyboard.press("Escape");
  expect(await bright()).toEqual([4, []]);
});

test("a mouse or the keyboard shows a choice's chain, and one press plays it", async ({ table, page }) => {
  await table.open(MET_ON_THE_TOUR);
  const [note, before] = [page.locator("#note"), await table.founded.count()];
  await expect(note).toHaveText("Choose one spade.");
  await table.at("1.4").hover();
  await expect(note).toHaveText("After 7♠ you gather 10 more cards.");
  await table.main.hover();
  await expect(page.locator("[data-link]")).toHaveCount(0);
  await page.keyboard.press("p");
  await expect(page.locator(":focus")).toHaveAttribute("data-link", "+10");
  await table.press(table.at("1.4"));
  await expect(table.founded).toHaveCount(before + 1);
});

test("a hint is one sentence, with its reason behind Why?", async ({ table, page }) => {
  await table.open(MET_ON_THE_TOUR);
  await table.press(table.button("Hint"));
  await expect(table.message).toHaveText(/^Play \S+\. Why\?$/);
  await table.click(table.button("Why?"));
  await expect(table.message).toHaveText(/^Play the .* from column .*\. .*\.$/);
  await expect(page.locator("#hint")).toBeFocused();
});

test("large print is offered on the first screen", async ({ newcomer: table, page, host }) => {
  await page.goto(host.url);
  await page.locator("#tableau b").first().waitFor();
  const sizes = () =>
    page.evaluate(() =>
      ["#guidance", "#tableau b"].map((it) =>
        Number.parseFloat(getComputedStyle(document.querySelector(it)).fontSize),
      ),
    );
  const [words, index] = await sizes();
  await table.press(table.button("Large print"));
  await expect
    .poll(async () => (await sizes()).map((size, order) => size > [words, index][order]))
    .toEqual([true, true]);
});

test("a card that can't be played says why, and nothing plays by itself", async ({ table }) => {
  await table.open("start of deal 0");
  await table.press(table.at("1.1"));
  await expect(table.message).toHaveText("The 5 of clubs doesn’t fit yet: its piles need A♣ or K♣.");
  await table.advance();
  await table.press(table.at("7.1"));
  await expect(table.message).toContainText("The king of clubs is covered");
  await expect(table.founded).toHaveCount(0);
});

test("cards are dragged to a pile and between piles; a miss puts them back", async ({ table, page }) => {
  await table.open("only transfers avoid the dead end");
  const [up, down] = [page.locator(".pile.met").first(), page.locator(".pile.met").last()];
  await up.dragTo(down);
  await expect(up.locator(".card")).toHaveCount(5);

  const card = table.playable.first();
  const home = await card.boundingBox();
  await card.dragTo(page.locator("#words"));
  await expect.poll(() => card.boundingBox()).toEqual(home);
  const before = await table.founded.count();
  await card.dragTo(down);
  await expect(table.founded).toHaveCount(before + 1);
});

test("there is no dead end while transfers make a move, and play-all leaves that choice alone", async ({
  table,
  page,
}) => {
  await table.open("only transfers avoid the dead end");
  await table.press(page.locator(".pile.met").first());
  const arranged = await table.layout();
  await table.answered(() => table.button("Play all").click({ force: true }));
  await expect(table.main).toBeHidden();
  await table.answered(() => page.keyboard.press("n"));
  await expect(table.message).toContainText("can still be played");
  await expect(table.guidance).not.toContainText("Nothing fits");
  expect(await table.layout()).toEqual(arranged);
});

test.describe("with cards in motion", () => {
  test.use({ reducedMotion: "no-preference" });
  const boxes = (table) =>
    table.page
      .locator(".card")
      .evaluateAll((all) =>
        all.map(
          (it) => `${it.textContent} ${Object.values(it.getBoundingClientRect().toJSON()).map(Math.round)}`,
        ),
      );
  const rest = (page) => page.waitForFunction(() => document.getAnimations().length === 0);

  test("dissolving is previewed and shown, and undo in mid-flight restores every card", async ({
    table,
    page,
  }) => {
    await table.open("strict: two extra rows");
    await rest(page);
    const before = await boxes(table);
    await expect(page.locator(".landing")).toHaveCount(await page.locator(".dissolving > .card").count());
    await page.keyboard.press("n");
    await expect(page.locator("div.packet")).toHaveCount(1);
    await table.answered(() => page.keyboard.press("u"));
    await rest(page);
    expect(await boxes(table)).toEqual(before);
  });

  test("input never waits, and play-all is one step to undo", async ({ table, page }) => {
    await table.open("luchi 1\ndeal 24764");
    const start = await table.layout();
    await page.keyboard.type("annn");
    await expect(table.main).toHaveText("Deal row 5");
    await expect(table.founded).toHaveCount(3);
    await page.keyboard.type("uuuu");
    await expect.poll(() => table.layout()).toEqual(start);
  });
});

test("the verdict keeps up, and a solution can be watched, paused and stepped", async ({ table, page }) => {
  await table.open("classic: mid-deal");
  await table.advice("Can this still be won?");
  await expect(page.locator("#verdict")).toHaveText(
    "This game can be won. (This peeks at the undealt cards.)",
  );
  const own = await table.layout();
  await table.advice("Watch a solution");
  await expect(table.guidance).toContainText(/step [1-9]/);
  await table.click(table.main);
  await expect(table.main).toHaveText("Play");
  const step = Number(/step (\d+)/.exec(await table.guidance.textContent())[1]);
  await table.button("Redo").click();
  await expect(table.guidance).toContainText(`step ${step + 1} `);
  await table.advance();
  await table.dialog("menu");
  await expect(table.main).toHaveText("Play");
  await page.keyboard.press("Escape");
  await table.button("Back to my game").click();
  await expect.poll(() => table.layout()).toEqual(own);
});

test("new games: by a 64-bit number and by grade", async ({ table, page }) => {
  await table.dialog("new-game");
  await page.getByLabel("By number").check();
  await page.getByLabel("Deal number").fill("12x");
  await table.click(table.button("Deal the cards"));
  await expect(page.locator("#new-game-error")).toContainText("whole number");
  await page.getByLabel("Deal number").fill("18446744073709551615");
  await expect(page.locator("#new-game-error")).toBeEmpty();
  await table.click(table.button("Deal the cards"));
  await table.expectTitle("Deal 18446744073709551615, classic");
  expect((await table.layout()).slice(0, 13)).toEqual(
    cases["start of deal 18446744073709551615"].position.columns,
  );

  await table.dialog("new-game");
  await page.getByText("More rules").click();
  for (const choice of ["[value=hard]", "[value=short]", "#refill"]) await page.locator(choice).check();
  await table.button("Deal the cards").click();
  await table.expectTitle("short with refill");
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("everything is in Russian until it is switched", async ({ table, page }) => {
    await table.open("start of deal 0");
    await expect(table.main).toHaveText("Сдать ряд 2");
    await expect(table.at("6.1")).toHaveText("Д");
    await expect(page.locator("#stock")).toHaveAccessibleName("В колоде 91 карта");
    await table.menu("English");
    await expect(table.at("6.1")).toHaveText("Q");
    await page.reload();
    await expect(table.main).toHaveText("Deal row 2");
  });

  test("the settings agree with the address's language, and a choice there outlasts it", async ({
    table,
    page,
    host,
  }) => {
    await page.goto(`${host.url}?lang=en`);
    await table.dialog("settings");
    await expect(page.getByLabel("English")).toBeChecked();
    await page.getByLabel("Automatic").first().check();
    await expect(table.main).toHaveText("Сдать ряд 2");
    await page.reload();
    await expect(table.main).toHaveText("Сдать ряд 2");
  });
});
