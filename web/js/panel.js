// The stages, the words, the buttons, and what a screen reader is told.

import { button, byId, element, setText, update } from "./dom.js";

/**
 * @import { Act } from "./connection.js"
 * @import { Message } from "#types/Message"
 * @import { Reply } from "#types/Reply"
 * @import { View } from "#types/View"
 */

/** A double click on the move that ends a game must not also start the next one. */
const PAUSE_AT_END_MS = 600;

/** @param {Act} act */
export function connectPanel(act) {
  /** @type {View | undefined} */
  let shown;
  let endedAt = -PAUSE_AT_END_MS;
  const main = byId("main");
  main.addEventListener("click", () => {
    if (performance.now() - endedAt > PAUSE_AT_END_MS) act("advance");
  });

  /** @param {Reply} reply */
  return (reply) => {
    const { view } = reply;
    /** @param {keyof View} part */
    const changed = (part) => JSON.stringify(view[part]) !== JSON.stringify(shown?.[part]);
    if (reply.events.includes("lost")) endedAt = performance.now();

    setText(byId("title"), view.title);
    setText(byId("guidance"), view.guidance);
    byId("panel").classList.toggle("lesson", view.mode === "lesson");
    drawMessage(byId("message"), view.message);
    drawMessage(byId("verdict"), view.verdict);
    if (changed("stages")) drawStages(view);
    if (changed("offers")) drawOffers(view, act);
    setText(main, view.main.label);
    main.classList.toggle("pointed", view.main.pointed);
    const enabled = {
      main: view.main.enabled,
      undo: view.can_undo,
      redo: view.can_redo,
      hint: view.can_hint,
      "play-all": view.can_play_all,
    };
    // Unlike `disabled`, this keeps the focus and lets the button say why it did nothing.
    for (const [id, can] of Object.entries(enabled)) update(byId(id), { "aria-disabled": `${!can}` });
    letOverflowBeFocused(byId("words"));

    const isRefusal = reply.events.includes("refused");
    announce([
      view.mode === "running" ? null : reply.announcement,
      view.mode === "lesson" && changed("guidance") ? view.guidance : null,
      changed("message") || isRefusal ? worthHearing(view.message) : null,
      changed("verdict") ? worthHearing(view.verdict) : null,
    ]);
    shown = view;
  };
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
  const items = stages.map(({ label, progress }) =>
    element("li", { class: progress, "aria-current": progress === "current" ? "step" : "false" }, label),
  );
  byId("stages").replaceChildren(...items);
}

/**
 * @param {View} view
 * @param {Act} act
 */
function drawOffers({ offers }, act) {
  const container = byId("offers");
  const hadFocus = container.contains(document.activeElement);
  const buttons = offers.map((offer) => button(offer.label, () => act(offer.action)));
  container.replaceChildren(...buttons);
  if (hadFocus) (buttons[0] ?? byId("main")).focus();
}

/**
 * Text that scrolls must be reachable by keyboard. Measured after the frame, where it is free.
 * @param {HTMLElement} box
 */
function letOverflowBeFocused(box) {
  requestAnimationFrame(() => {
    const keeps = box.scrollHeight > box.clientHeight || box === document.activeElement;
    update(box, { tabindex: keeps ? "0" : null });
  });
}

/** @param {Message | null} message */
function worthHearing(message) {
  return message && message.tone !== "thinking" ? message.text : null;
}

/** @param {(string | null)[]} sentences */
function announce(sentences) {
  const text = sentences.filter(Boolean).join(" ");
  // A new node is read out even when it repeats the last one.
  if (text) byId("announcer").replaceChildren(element("span", {}, text));
}
