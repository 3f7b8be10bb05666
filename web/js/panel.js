// The buttons under the table.

import { button, byId, classes, element, flag, setText, update } from "./dom.js";
import { say } from "./labels.js";

/**
 * @import { Action } from "#types/Action"
 * @import { View } from "#types/View"
 */

let shownOffers = "";

/**
 * @param {View} view
 * @param {(action: Action) => void} command
 */
export function drawButtons(view, command) {
  const [{ big }, main] = [view.buttons, byId("main")];
  const hadFocus = byId("panel").contains(document.activeElement);
  drawOffers(view, command);
  setText(main, big?.label ?? "");
  update(main, {
    hidden: flag(!big),
    class: classes({ primary: !big?.is_quiet, pointed: !!big?.pointed }),
  });
  const enabled = {
    undo: view.can_undo,
    redo: view.can_redo,
    hint: view.can_hint,
    "play-all": view.can_play_choiceless,
  };
  // Unlike `disabled`, this keeps the focus and lets the button say why it did nothing.
  for (const [id, can] of Object.entries(enabled)) update(byId(id), { "aria-disabled": `${!can}` });
  const focused = document.activeElement;
  if (hadFocus && (focused === document.body || (focused === main && !big))) focusPanel();
}

/** Gives the focus to the way on, whatever that is just now. */
export function focusPanel() {
  const first = byId("offers").firstElementChild;
  const heir = byId("main").hidden ? (first ?? byId("hint")) : byId("main");
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Buttons that stay are left alone, so that one arriving late takes neither a press nor the focus.
 * @param {View} view
 * @param {(action: Action) => void} command
 */
function drawOffers({ buttons: { beside }, result, language }, command) {
  const look = JSON.stringify([beside, !result, language]);
  if (look === shownOffers) return;
  shownOffers = look;
  const holder = byId("offers");
  update(byId("app"), { "data-offers": flag(beside.length > 1) });
  const wanted = beside.map((offer) => ({
    key: JSON.stringify(offer),
    make: () => button(offer.label, () => command(offer.action)),
  }));
  if (result) wanted.push({ key: language, make: moreButton });
  const known = new Map([...holder.children].map((it) => [it.getAttribute("data-offer"), it]));
  for (const [key, it] of known) if (!wanted.some((offer) => offer.key === key)) it.remove();
  for (const [order, { key, make }] of wanted.entries()) {
    const it = known.get(key) ?? make();
    update(it, { "data-offer": key });
    if (holder.children[order] !== it) holder.insertBefore(it, holder.children[order] ?? null);
  }
}

function moreButton() {
  return element("button", { type: "button", "data-opens": "more" }, say("more"));
}
