// The first visit's offer of a guided game.

import { byId, typedById } from "../dom.js";
import { focusPanel } from "../panel.js";
import { drawSample } from "../table/card.js";

/** @param {import("./dialogs.js").DialogContext} context */
export function connectWelcome({ act, view, close }) {
  const dialog = typedById("welcome", HTMLDialogElement);
  let wasOffered = false;
  byId("welcome-skip").addEventListener("click", close);
  byId("welcome-lesson").addEventListener("click", () => {
    close();
    act("lesson");
  });
  byId("welcome-large").addEventListener("click", () =>
    act({ configure: { ...view().settings, large_indices: !view().settings.large_indices } }),
  );
  dialog.addEventListener("close", () => {
    focusPanel();
    act({ configure: { ...view().settings, welcomed: true } });
  });

  return () => {
    if (!wasOffered && !view().settings.welcomed) dialog.showModal();
    wasOffered = true;
    if (!dialog.open) return;
    byId("welcome-large").setAttribute("aria-pressed", `${view().settings.large_indices}`);
    drawFan();
  };
}

function drawFan() {
  const cards = [
    drawSample(1, "H"),
    drawSample(11, "C"),
    drawSample(12, "D"),
    drawSample(13, "S"),
    drawSample(13, "H"),
  ];
  for (const [order, card] of cards.entries()) card.style.setProperty("--turn", `${(order - 2) * 11}deg`);
  byId("welcome-fan").replaceChildren(...cards);
}
