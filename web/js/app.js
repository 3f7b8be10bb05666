// Joins the parts of the page: replies go to those that draw, gestures go to the session.

import { forgetAddressLanguage } from "./address.js";
import { announce, announceReply } from "./announcer.js";
import { applyAppearance } from "./appearance.js";
import { loadArt } from "./art.js";
import { Connection } from "./connection.js";
import { connectDialogs } from "./dialogs/dialogs.js";
import { byId } from "./dom.js";
import { connectFrame } from "./frame.js";
import { intentionsFor } from "./input/intentions.js";
import { connectInput } from "./input/recogniser.js";
import { useLabels } from "./labels.js";
import { TabHistory, tabGame } from "./navigation.js";
import { drawPanel, drawWords } from "./panel.js";
import { drawResult, shareResult } from "./result.js";
import { playSound, wakeAudio } from "./sound.js";
import { installFaces } from "./table/faces.js";
import { connectKeyboard } from "./table/focus.js";
import { Table } from "./table/table.js";
import { showTrouble, showWarning } from "./trouble.js";
import { keepAwake } from "./wakefulness.js";

/**
 * @import { Action } from "#types/Action"
 * @import { Reply } from "#types/Reply"
 * @import { View } from "#types/View"
 */

/** @param {import("./connection.js").Backend} backend */
export async function openTable(backend) {
  if (document.documentElement.hasAttribute("data-too-old")) return;
  /** @type {View} */
  let view;
  /** @type {string | null} */
  let litSuit = null;
  let tick = 0;
  /** Counts the changes of screen. What was asked of one is never done on the next. */
  let screen = 0;

  const connection = new Connection(backend, {
    onLabels: useLabels,
    onTrouble: showTrouble,
    onBusy: (isBusy) => document.body.toggleAttribute("data-busy", isBusy),
    onReply: show,
  });
  const { act } = connection;
  const [table, navigation] = [new Table(), new TabHistory(act)];
  const intend = intentionsFor({
    play(action) {
      const aimedAt = screen;
      return connection.actLate(() => (aimedAt === screen ? action() : null));
    },
    view: () => view,
    redraw: () => table.redraw(),
    litSuit: () => litSuit,
    light(suit) {
      litSuit = suit;
      table.light(suit);
      drawWords(view, suit);
      announce([view.table.foundations.find((pile) => pile.suit === suit)?.suit_note ?? null]);
    },
  });
  const noteEvents = connectInput(table.elements, intend);
  const reportSight = () =>
    connection.reportSight(!document.hidden && !document.querySelector("dialog[open]"));
  const drawDialogs = connectDialogs(act, (isOpen) => {
    if (isOpen) navigation.noteDialog();
    reportSight();
  });

  /**
   * @param {Reply} reply
   * @param {Action | null} action
   */
  function show(reply, action) {
    const [before, { events }] = [view, reply];
    view = reply.view;
    if (events.some((event) => ["switched", "won", "lost"].includes(event))) {
      screen++;
      litSuit = null;
      table.light(null);
    }
    noteEvents(events);
    if (!before) byId("app").hidden = false;
    applyAppearance(view);
    showWarning(view, act);
    drawPanel(view, before, (offered) => (offered === "share" ? shareResult(view) : intend.command(offered)));
    drawResult(view, before);
    drawWords(view, litSuit);
    table.show(reply, action);
    drawDialogs(reply);
    announceReply(reply);
    playSound(reply);
    navigation.noteTable(view);
    forgetAddressLanguage(view);
    keepAwake(!view.won && !view.lost);
    clearTimeout(tick);
    if (view.tick_in !== null) tick = setTimeout(() => act("tick"), view.tick_in);
  }

  connectFrame(() => table.refit());
  connectKeyboard();
  for (const gesture of ["touchend", "click", "keydown"]) {
    addEventListener(gesture, () => view?.settings.sound && wakeAudio(), { capture: true, passive: true });
  }
  await loadArt().catch((error) => {
    showTrouble("failed");
    throw error;
  });
  installFaces();
  const language = new URLSearchParams(location.search).get("lang");
  if (!(await connection.start({ locales: [...navigator.languages], language, game: tabGame() }))) return;
  navigation.start();
  document.addEventListener("visibilitychange", reportSight);
  // A terminal beside the page can move the game on without ever hiding it.
  addEventListener("focus", reportSight);
  if (document.hidden) reportSight();
}
