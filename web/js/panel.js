// The stages, the words and the buttons.

import { button, byId, element, setText, update } from "./dom.js";

/**
 * @import { Action } from "#types/Action"
 * @import { Message } from "#types/Message"
 * @import { View } from "#types/View"
 */

/**
 * @param {View} view
 * @param {View | undefined} before
 * @param {(action: Action) => void} command
 */
export function drawPanel(view, before, command) {
  /** @param {"stages" | "offers"} part */
  const changed = (part) => JSON.stringify(view[part]) !== JSON.stringify(before?.[part]);
  if (changed("stages")) drawStages(view);
  if (changed("offers") || !view.result !== !before?.result) drawOffers(view, command);

  const main = view.skip ?? view.main;
  setText(byId("main"), main.label);
  byId("main").classList.toggle("pointed", main.pointed);
  const enabled = {
    main: main.enabled,
    undo: view.can_undo,
    redo: view.can_redo,
    hint: view.can_hint,
    "play-all": view.can_play_all,
  };
  // Unlike `disabled`, this keeps the focus and lets the button say why it did nothing.
  for (const [id, can] of Object.entries(enabled)) update(byId(id), { "aria-disabled": `${!can}` });
}

/**
 * There is room for one thing at a time, except that a task or an ending must stay.
 * @param {View} view
 * @param {string | null} litSuit
 */
export function drawWords(view, litSuit) {
  const pile = view.table.foundations.find(({ suit }) => suit === litSuit);
  const note = view.decision ?? pile?.suit_note;
  const message = view.message ?? (note ? { text: note, tone: "plain" } : null);
  setText(byId("guidance"), view.guidance);
  update(byId("guidance"), { hidden: message && !view.keeps_guidance ? "" : null });
  drawMessage(byId("message"), view.message);
  drawMessage(byId("note"), view.message ? null : /** @type {Message | null} */ (message));
  drawMessage(byId("verdict"), view.verdict);
}

/**
 * @param {HTMLElement} target
 * @param {Message | null} message
 */
function drawMessage(target, message) {
  update(target, { hidden: message ? null : "", "data-tone": message?.tone ?? null });
  setText(target, message?.text ?? "");
}

/** @param {View} view */
function drawStages({ stages }) {
  const items = stages.map(({ label, progress }) => {
    const state = { class: progress, "aria-current": progress === "current" ? "step" : "false" };
    return element("li", state, element("span", {}, label));
  });
  byId("stages").replaceChildren(...items);
}

/**
 * @param {View} view
 * @param {(action: Action) => void} command
 */
function drawOffers({ offers, result }, command) {
  const places = [byId("offers"), byId("result-offers")];
  const hadFocus = places.some((place) => place.contains(document.activeElement));
  const buttons = offers.map((offer) => button(offer.label, () => command(offer.action)));
  for (const place of places) place.replaceChildren();
  byId(result ? "result-offers" : "offers").append(...buttons);
  if (hadFocus) (buttons[0] ?? byId("main")).focus();
}
