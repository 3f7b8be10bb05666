// Opens and closes dialogs, and connects the buttons that the page declares in its markup.

import { icon } from "../art.js";
import { element, targetOf, typedById, update } from "../dom.js";
import { connectChallenge } from "./challenge.js";
import { connectCourse } from "./course.js";
import { connectHistory } from "./history.js";
import { connectManual } from "./manual.js";
import { connectMenu } from "./menu.js";
import { connectMore } from "./more.js";
import { connectNewGame } from "./new-game.js";
import { connectSettings } from "./settings.js";
import { connectShare } from "./share.js";
import { connectWelcome } from "./welcome.js";

/**
 * @import { Action } from "#types/Action"
 * @import { View } from "#types/View"
 */

/**
 * Changes some settings, and keeps the rest as they are by the time that its turn comes.
 * @typedef {(change: Partial<import("#types/Settings").Settings>) => Promise<unknown>} Configure
 */

/**
 * What a dialog may use.
 * @typedef {object} DialogContext
 * @property {import("../connection.js").Act} act
 * @property {Configure} configure
 * @property {(action: Action) => void} command takes an offer, which may be the page's own to carry out
 * @property {() => View} view the latest one
 * @property {(id: string) => void} open in the place of whichever dialog is open
 * @property {() => void} close
 */

/**
 * @param {Pick<DialogContext, "act" | "configure" | "command">} page
 * @param {(isOpen: boolean) => void} onToggle
 */
export function connectDialogs(page, onToggle) {
  const { act } = page;
  /** @type {View} */
  let latest;
  const dialogs = [...document.querySelectorAll("dialog")];
  const close = () => dialogs.find((dialog) => dialog.open)?.close();
  const isOpen = (/** @type {string} */ id) => typedById(id, HTMLDialogElement).open;
  /** @param {string} id */
  function open(id) {
    const dialog = typedById(id, HTMLDialogElement);
    if (!dialog.open) {
      close();
      dialog.showModal();
    }
    dialog.scrollTop = 0;
  }
  const context = { ...page, view: () => latest, open, close };
  const openings = new MutationObserver(() => onToggle(dialogs.some((dialog) => dialog.open)));
  for (const dialog of dialogs) {
    furnish(dialog);
    openings.observe(dialog, { attributeFilter: ["open"] });
  }

  const [menu, newGame] = [connectMenu(context), connectNewGame(context)];
  const [drawMore, history] = [connectMore(context), connectHistory(context)];
  /** @type {Record<string, () => unknown>} */
  const preparations = {
    menu: menu.prepare,
    "this-game": menu.prepare,
    "new-game": newGame.prepare,
    share: connectShare(context),
    history: history.prepare,
    more: drawMore,
    challenge: connectChallenge(context),
    settings: connectSettings(context),
    manual: connectManual(),
  };
  const drawCourse = connectCourse(context);
  const welcome = connectWelcome(context);
  /** @param {string} id */
  async function prepareAndOpen(id) {
    await preparations[id]?.();
    open(id);
  }

  document.addEventListener("click", (event) => {
    const { opens, action } = targetOf(event, "[data-opens], dialog [data-action]")?.dataset ?? {};
    if (opens || action) close();
    if (action) act(/** @type {Action} */ (action));
    if (!opens) return;
    // Pauses a playback, which would otherwise run on unseen.
    if (latest.tick_in !== null) act("advance");
    prepareAndOpen(opens);
  });

  /** @param {import("#types/Reply").Reply} reply */
  function follow({ view, events }) {
    latest = view;
    menu.follow(events);
    if (isOpen("more")) drawMore();
    if (isOpen("history") && events.includes("starred")) history.refresh();
    welcome.follow(view);
    drawCourse();
    if (events.includes("reviewed") && !dialogs.some((dialog) => dialog.open)) open("course");
    if (!view.course) typedById("course", HTMLDialogElement).close();
    newGame.follow();
  }

  return { follow, open: prepareAndOpen, welcome };
}

/**
 * Gives a dialog its heading, and the usual ways out.
 * @param {HTMLDialogElement} dialog
 */
function furnish(dialog) {
  const title = element("h2", { id: `${dialog.id}-title` });
  update(title, { "data-text": dialog.dataset.title ?? null });
  const closer = element("button", { type: "button", class: "quiet", "data-label": "close" }, icon("close"));
  closer.addEventListener("click", () => dialog.close());
  dialog.prepend(element("div", { class: "heading" }, title, closer));
  dialog.setAttribute("aria-labelledby", title.id);
  // The backdrop counts as the dialog, and a press must both start and end on it.
  let isFromBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    isFromBackdrop = isOutside(dialog, event);
  });
  dialog.addEventListener("click", (event) => {
    if (isFromBackdrop && isOutside(dialog, event)) dialog.close();
  });
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {MouseEvent} event
 */
function isOutside(dialog, { target, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}
