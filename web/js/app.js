// Joins the parts of the page: replies go to those that draw, gestures go to the session.

import { applyAppearance } from "./appearance.js";
import { loadArt } from "./art.js";
import { Connection } from "./connection.js";
import { connectDialogs } from "./dialogs/dialogs.js";
import { byId } from "./dom.js";
import { useLabels } from "./labels.js";
import { connectPanel } from "./panel.js";
import { connectQuickTaps } from "./quick-tap.js";
import { connectShortcuts } from "./shortcuts.js";
import { playSound } from "./sound.js";
import { installFaces } from "./table/faces.js";
import { connectTable } from "./table/table.js";
import { showTrouble, showWarning } from "./trouble.js";

/** Each tab returns to its own game after a reload. */
const TAB_GAME = "luchi-game";

/** @param {import("./connection.js").Backend} backend */
export async function openTable(backend) {
  let tick = 0;
  const connection = new Connection(backend, {
    onLabels: useLabels,
    onTrouble: showTrouble,
    onBusy: (isBusy) => document.body.toggleAttribute("data-busy", isBusy),
    onReply(reply, action) {
      const { view } = reply;
      byId("app").hidden = false;
      applyAppearance(view);
      showWarning(view, act);
      // First, while the page can still be measured without laying it out again.
      table.show(reply, action);
      drawPanel(reply);
      table.fit();
      drawDialogs(view);
      playSound(reply);
      withTabStorage((storage) => storage.setItem(TAB_GAME, view.game));
      clearTimeout(tick);
      if (view.tick_in !== null) tick = setTimeout(() => act("tick"), view.tick_in);
    },
  });
  const { act } = connection;
  const reportSight = () =>
    connection.reportSight(!document.hidden && !document.querySelector("dialog[open]"));
  const drawPanel = connectPanel(act);
  const table = connectTable(act);
  const drawDialogs = connectDialogs(act, reportSight);
  connectShortcuts(act);
  connectQuickTaps();

  await loadArt();
  installFaces();
  const started = await connection.start({
    locales: [...navigator.languages],
    language: new URLSearchParams(location.search).get("lang"),
    game: withTabStorage((storage) => storage.getItem(TAB_GAME)) ?? null,
  });
  if (!started) return;

  const followLink = () => {
    const link = location.hash;
    // Left in the address, the link would open again on every reload.
    history.replaceState(null, "", location.pathname + location.search);
    if (link) act({ open_link: link });
  };
  followLink();
  addEventListener("hashchange", followLink);
  document.addEventListener("visibilitychange", reportSight);
  // A terminal beside the page can move the game on without ever hiding it.
  addEventListener("focus", reportSight);
  if (document.hidden) reportSight();
}

/**
 * Browsers that block storage throw; the tab then resumes the latest game instead of its own.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
