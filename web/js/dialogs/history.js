// Statistics, past games, export and import.

import { button, byId, element, setText } from "../dom.js";
import { say } from "../labels.js";
import { chooseFile, download } from "./files.js";
import { refusalIn } from "./forms.js";

/**
 * @import { PastGame } from "#types/PastGame"
 * @import { Statistics } from "#types/Statistics"
 */

const MAX_IMPORT_BYTES = 64 * 2 ** 20;

/** @param {import("./desk.js").Desk} desk */
export function connectHistory({ act, view, close }) {
  const [list, more, result] = [byId("past-games"), byId("more-games"), byId("history-result")];

  /** @param {number} skip */
  async function load(skip) {
    const reply = await act({ history: skip });
    setText(result, refusalIn(reply));
    if (!reply?.history) return;
    const { statistics, games } = reply.history;
    const note = element("p", { class: "note" }, say(games.length > 0 ? "unaided-about" : "no-games"));
    byId("statistics").replaceChildren(...statistics.map(drawStatistics), note);
    const items = games.map(drawGame);
    if (skip === 0) list.replaceChildren();
    list.append(...items);
    if (skip > 0) items[0]?.querySelector("button")?.focus();
    more.hidden = reply.history.more === null;
  }

  /** @param {PastGame} game */
  function drawGame({ id, title, result: ending, updated, offers }) {
    const when = new Date(updated).toLocaleString(view().language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const name = element(
      "p",
      { id: `game-${id}` },
      title,
      element("span", { class: "note" }, `${ending} · ${when}`),
    );
    const buttons = offers.map(({ label, action }) => {
      const made = button(label, () => {
        close();
        act(action);
      });
      made.setAttribute("aria-describedby", name.id);
      return made;
    });
    return element("li", {}, name, ...buttons);
  }

  more.addEventListener("click", () => load(list.childElementCount));
  byId("export").addEventListener("click", async () => {
    const reply = await act("export");
    setText(result, refusalIn(reply));
    if (reply?.export) download("luchi-games.json", reply.export);
  });
  byId("import").addEventListener("click", () =>
    chooseFile(MAX_IMPORT_BYTES, async (file) => {
      const reply = await act({ import: await file.text() });
      await load(0);
      setText(result, reply?.view.message?.text ?? say("failed"));
      result.scrollIntoView({ block: "nearest" });
    }),
  );
  return () => load(0);
}

/** @param {Statistics} results */
function drawStatistics(results) {
  const tiles = results.figures.map(([name, figure]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, figure)),
  );
  return element("div", {}, element("h3", {}, results.title), element("dl", {}, ...tiles));
}
