// Installing the site as an app. Apple's browsers leave that to the player, and the app that they
// make starts with none of the browser's games.

import { byId, update } from "../js/dom.js";
import { worded } from "../js/labels.js";
import { hideNotice, isSettled, settle, showNotice } from "./notices.js";
import { isApples, isErasedInAWeek, isInstalled } from "./place.js";

/** Returns what follows the session's replies. */
export function connectInstalling() {
  const offer = byId("install-offer");
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer.hidden = false;
    offer.onclick = () => {
      // Each of these events can prompt once. The browser sends another if the player declines.
      offer.hidden = true;
      /** @type {Event & { prompt(): void }} */ (event).prompt();
    };
  });
  addEventListener("appinstalled", () => update(offer, { hidden: "" }));

  if (isErasedInAWeek) {
    update(offer, { hidden: null, "data-opens": "install" });
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    byId(navigator.maxTouchPoints > 0 ? "install-on-mac" : "install-on-phone").remove();
  }

  /** @param {import("#types/Reply").Reply} reply */
  return ({ view }) => {
    // A newcomer has nothing to lose yet, and a regular has nothing more to fetch.
    if (view.is_newcomer) {
      if (isApples && isInstalled) tellOnce("bring-games", "bring-games-how", "history");
    } else if (isErasedInAWeek) tellOnce("erased-in-a-week", "erased-how-to-keep", "install");
    else hideNotice("bring-games");
  };
}

/**
 * @param {string} key
 * @param {string} label of the button
 * @param {string} dialog that it opens
 */
function tellOnce(key, label, dialog) {
  if (!isSettled(key))
    showNotice(key, [worded(label, "button", { "data-opens": dialog })], () => settle(key));
}
