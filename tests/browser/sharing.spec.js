// Sending a game, a result or a challenge to a friend.

import { expectNoViolations } from "./support/axe.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

/** The sheet refuses with `window.refusal`, and so does the clipboard if `window.isLocked`. */
const mockSending = (page) =>
  page.addInitScript(() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      sent.push(`shared ${text ?? files[0].name}`);
    };
    navigator.clipboard.writeText = async (text) => {
      if (window.isLocked) throw new DOMException("", "NotAllowedError");
      sent.push(`copied ${text}`);
    };
  });

const takeSent = (page) => page.evaluate(() => sent.splice(0).join());

test("with no public address a code is sent, by the sheet, or else the clipboard, or else by eye", async ({
  newcomer: table,
  page,
  host,
}) => {
  await mockSending(page);
  await table.visit(host.url);
  await table.open("start of deal 0");
  await table.dialog("share");
  await expect(page.locator("#share .for-codes")).toBeVisible();
  await table.click(table.button("Send this game as a file"));
  expect(await takeSent(page)).toBe("shared luchi-0.txt");
  for (const [state, sent, said] of [
    [{}, /^shared In Luchi, .* L1\w+$/, /^$/],
    [{ refusal: "AbortError" }, /^$/, /^$/],
    [{ refusal: "TypeError" }, /^copied In Luchi, .* L1\w+$/, /^Copied/],
    [{ isLocked: true }, /^$/, /^In Luchi, .* L1\w+$/],
  ]) {
    await page.evaluate((it) => void Object.assign(window, it), state);
    await table.click(table.button("Send").last());
    await expect(page.locator("#share-result")).toHaveText(said);
    expect(await takeSent(page)).toMatch(sent);
  }
});

test("“Copied” goes with its result", async ({ newcomer: table, page, host }) => {
  await mockSending(page);
  await table.visit(host.url);
  await page.evaluate(() => void Object.assign(window, { refusal: "TypeError" }));
  await table.win();
  await table.more("Share");
  await expect(page.locator("#shared")).toContainText("Copied");
  expect(await takeSent(page)).toMatch(/^copied ★/);
  await table.open("short: won");
  await expect(page.locator("#shared")).toBeEmpty();
});

test("a challenge is signed, pasted into another Luchi and played from the first row", async ({
  newcomer: table,
  page,
  host,
  browser,
}) => {
  await mockSending(page);
  await table.visit(host.url);
  await table.win();
  await table.more("Challenge a friend");
  await page.getByLabel("Your name").fill("<i>Вера");
  await expectNoViolations(page, "the challenge");
  await table.choose("Send");
  await expect.poll(() => page.evaluate(() => sent.length)).toBe(1);
  const message = await takeSent(page);

  const elsewhere = new host.constructor();
  await elsewhere.start();
  const friend = new Table(await browser.newPage());
  await friend.visit(elsewhere.url);
  await friend.dialog("new-game");
  await friend.page.getByText("By number or code", { exact: true }).click();
  await friend.page.locator("#deal-number").fill(message);
  await friend.choose("Deal the cards");
  await expect(friend.message).toContainText(/A challenge! iВера: \d+ rays?\./);
  await expect(friend.page.locator("#goal")).toContainText("To beat");
  await expect(friend.cards).toHaveCount(13);
  await friend.page.close();
  await elsewhere.dispose();
});
