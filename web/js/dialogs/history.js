// Statistics and past games.

import { icon } from "../art.js";
import { button, byId, described, element, setText } from "../dom.js";
import { say } from "../labels.js";
import { drawStars, drawSun, RAYS } from "../table/sun.js";
import { refusalIn } from "./forms.js";
import { connectTransfer } from "./transfer.js";

/**
 * @import { PastGame } from "#types/PastGame"
 * @import { Standing } from "#types/Standing"
 * @import { Statistics } from "#types/Statistics"
 */

/** @type {Record<Standing, string>} */
const BADGES = { won: "tick", lost: "close", given_up: "flag", unfinished: "play", opened: "link" };

/** @param {import("./dialogs.js").DialogContext} context */
export function connectHistory(context) {
  const { act, view, close } = context;
  const [list, more] = [byId("past-games"), byId("more-games")];

  /** @param {number} skip */
  async function load(skip) {
    const reply = await act({ history: skip });
    setText(byId("history-trouble"), reply?.history?.missing ?? refusalIn(reply));
    if (!reply?.history) return;
    const { statistics, games } = reply.history;
    const none = games.length > 0 ? [] : [element("p", { class: "note" }, say("no-games"))];
    byId("statistics").replaceChildren(...statistics.map(drawStatistics), ...none);
    const items = games.map(drawGame);
    list.replaceChildren(...[...list.children].slice(0, skip), ...items);
    if (skip > 0) items[0]?.querySelector("summary")?.focus();
    more.hidden = reply.history.more === null;
  }

  /** @param {PastGame} game */
  function drawGame({ title, standing, result, rays, stars, details, is_current, updated, offers }) {
    const when = new Date(updated).toLocaleString(view().language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const lines = [
      ...(stars ? [drawStars(stars)] : []),
      element("b", {}, result),
      element("span", {}, title),
      element("span", { class: "note" }, `${when} · ${details}`),
      ...(is_current ? [element("span", { class: "current" }, say("game-current"))] : []),
    ];
    const buttons = offers.map(({ label, action }) =>
      button(label, () => {
        close();
        act(action);
      }),
    );
    const summary = element(
      "summary",
      { class: standing },
      standing === "won" && rays
        ? element("span", { class: "badge rays" }, drawSun(rays))
        : icon(BADGES[standing], "badge"),
      element("span", {}, ...lines),
      icon("fold", "icon fold"),
    );
    return element(
      "li",
      {},
      element("details", {}, summary, element("div", { class: "choices" }, ...buttons)),
    );
  }

  more.addEventListener("click", () => load(list.childElementCount));
  const resetTransfer = connectTransfer(context, () => load(0));
  return {
    prepare() {
      resetTransfer();
      return load(0);
    },
    // Not from under a player who has opened something in it.
    refresh: () => byId("history").querySelector("details[open]") || load(0),
  };
}

/** @param {Statistics} results */
function drawStatistics({ title, front_figures, figures, ray_figures, trend }) {
  const bars = trend.map(([{ total, games }, mean]) => {
    const bar = element("li", {}, mean);
    bar.style.setProperty("--share", `${total / games / RAYS}`);
    return bar;
  });
  const caption = element("figcaption", { class: "note" }, say("trend"));
  const isFurther = (/** @type {[string, string]} */ [name]) =>
    front_figures.every(([front]) => front !== name);
  const further = element(
    "details",
    {},
    element("summary", {}, say("more")),
    element("dl", {}, ...[...figures, ...ray_figures].filter(isFurther).map(described)),
    ...(bars.length > 1 ? [element("figure", { class: "trend" }, element("ol", {}, ...bars), caption)] : []),
    element("p", { class: "note" }, say("unaided-about")),
  );
  return element(
    "div",
    {},
    element("h3", {}, title),
    element("dl", {}, ...front_figures.map(described)),
    further,
  );
}
