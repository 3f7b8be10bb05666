// Opens and closes dialogs, and connects the buttons that the page declares in its markup.

import { icon } from "../art.js";
import { all, byId, element, targetOf, typedById } from "../dom.js";
import { connectHistory } from "./history.js";
import { drawManual } from "./manual.js";
import { connectNewGame } from "./new-game.js";
import { connectSettings } from "./settings.js";
import { connectShare } from "./share.js";
import { connectWelcome } from "./welcome.js";

/**
 * @import { Action } from "#types/Action"
 * @import { View } from "#types/View"
 */

/** @param {import("../connection.js").Act} act */
export function connectDialogs(act) {
  /** @type {View} */
  let latest;
  const dialogs = [...document.querySelectorAll("dialog")];
  const close = () => dialogs.find((dialog) => dialog.open)?.close();
  const desk = { act, view: () => latest, close };
  for (const dialog of dialogs) furnish(dialog);

  /** @type {Record<string, () => unknown>} */
  const preparations = {
    menu: () => byId("follow-verdict").setAttribute("aria-pressed", `${latest.verdict !== null}`),
    "new-game": connectNewGame(desk),
    share: connectShare(desk),
    history: connectHistory(desk),
    settings: connectSettings(desk),
    manual: drawManual,
  };
  const offerWelcome = connectWelcome(desk);

  document.addEventListener("click", async (event) => {
    const { opens, action } = targetOf(event, "[data-opens], [data-action]")?.dataset ?? {};
    if (opens || action) close();
    if (action) act(/** @type {Action} */ (action));
    if (!opens) return;
    // Pauses a playback, which would otherwise run on unseen.
    if (latest.mode === "running") act("advance");
    await preparations[opens]?.();
    const dialog = typedById(opens, HTMLDialogElement);
    dialog.showModal();
    dialog.scrollTop = 0;
  });
  for (const toggle of all("[data-switches-language]"))
    toggle.addEventListener("click", () => act("switch_language"));

  /** @param {View} view */
  return (view) => {
    latest = view;
    offerWelcome();
  };
}

/**
 * Gives a dialog its heading, and the usual ways out.
 * @param {HTMLDialogElement} dialog
 */
function furnish(dialog) {
  const title = element("h2", { id: `${dialog.id}-title`, "data-text": dialog.dataset.title ?? "" });
  const closer = element("button", { type: "button", class: "quiet", "data-label": "close" }, icon("close"));
  closer.addEventListener("click", () => dialog.close());
  dialog.prepend(element("div", { class: "heading" }, title, closer));
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.setAttribute("closedby", "any");
}
