// The buttons under the table.

import { button, byId, classes, element, flag, keepChildren, setText, update } from "./dom.js";
import { say } from "./labels.js";

/**
 * @import { Action } from "#types/Action"
 * @import { View } from "#types/View"
 */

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
  const hasTools = Object.values(enabled).includes(true);
  update(byId("tools"), { hidden: flag(!hasTools) });
  byId("buttons").classList.toggle("bare", !hasTools);
  const focused = document.activeElement;
  if (hadFocus && (focused === document.body || focused?.closest("[hidden]"))) focusPanel();
}

/** Gives the focus to the way on, whatever that is just now. */
export function focusPanel() {
  const first = byId("offers").firstElementChild;
  const heir = byId("main").hidden ? (first ?? byId("hint")) : byId("main");
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * @param {View} view
 * @param {(action: Action) => void} command
 */
function drawOffers({ buttons: { beside }, result, language }, command) {
  update(byId("app"), { "data-offers": flag(beside.length > 1) });
  const wanted = beside.map((offer) => ({
    key: JSON.stringify(offer),
    make: () => offerButton(offer, command),
  }));
  if (result) wanted.push({ key: language, make: moreButton });
  keepChildren(byId("offers"), wanted);
}

/**
 * @param {import("#types/Offer").Offer} offer
 * @param {(action: Action) => void} command
 */
function offerButton({ label, action }, command) {
  const made = button(label, () => command(action));
  made.classList.toggle("way-out", action === "leave");
  return made;
}

function moreButton() {
  return element("button", { type: "button", "data-opens": "more" }, say("more"));
}
