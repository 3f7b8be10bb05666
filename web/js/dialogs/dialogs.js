// Opens and closes dialogs, and connects the buttons that the page declares in its markup.

import { icon } from "../art.js";
import { all, byId, element, targetOf, typedById, update } from "../dom.js";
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

/**
 * What a dialog may use.
 * @typedef {object} DialogContext
 * @property {import("../connection.js").Act} act
 * @property {() => View} view the latest one
 * @property {() => void} close closes whichever dialog is open
 */

/**
 * @param {import("../connection.js").Act} act
 * @param {() => void} onToggle a dialog has opened or closed
 */
export function connectDialogs(act, onToggle) {
  /** @type {View} */
  let latest;
  const dialogs = [...document.querySelectorAll("dialog")];
  const close = () => dialogs.find((dialog) => dialog.open)?.close();
  const context = { act, view: () => latest, close };
  const openings = new MutationObserver(onToggle);
  for (const dialog of dialogs) {
    furnish(dialog);
    openings.observe(dialog, { attributeFilter: ["open"] });
  }

  /** @type {Record<string, () => unknown>} */
  const preparations = {
    menu: () => byId("follow-verdict").setAttribute("aria-pressed", `${latest.verdict !== null}`),
    "new-game": connectNewGame(context),
    share: connectShare(context),
    history: connectHistory(context),
    settings: connectSettings(context),
    manual: drawManual,
  };
  const offerWelcome = connectWelcome(context);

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
  const toggles = all("[data-switches-language]");
  for (const toggle of toggles) toggle.addEventListener("click", () => act("switch_language"));

  /** @param {View} view */
  return (view) => {
    latest = view;
    const tags = view.languages.map(({ tag }) => tag);
    const lang = tags[(tags.indexOf(view.language) + 1) % tags.length] ?? null;
    for (const toggle of toggles) update(toggle, { lang });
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
