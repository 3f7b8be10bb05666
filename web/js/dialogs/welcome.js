// The first visit's offer of the lesson. It needs no session: where the page carries its first words,
// it is shown while the engine is on its way, and what is chosen meanwhile waits its turn.

import { byId, typedById, update } from "../dom.js";
import { say, useLabels } from "../labels.js";
import { focusPanel } from "../panel.js";
import { drawSample } from "../table/card.js";

const FAN = /** @type {const} */ ([
  [1, "H"],
  [11, "C"],
  [12, "D"],
  [13, "S"],
  [13, "H"],
]);

/** @param {import("./dialogs.js").DialogContext} context */
export function connectWelcome({ act, configure, close }) {
  const [dialog, root] = [typedById("welcome", HTMLDialogElement), document.documentElement];
  /** @type {Record<string, Record<string, string>>} */
  const firstWords = JSON.parse(dialog.dataset.firstWords ?? "{}");
  const tags = Object.keys(firstWords);
  let [wasOffered, hasSession] = [false, false];
  /** @type {string | null} */
  let chosenLanguage = null;

  function draw() {
    if (!dialog.open) return;
    update(byId("welcome-large"), { "aria-pressed": `${root.hasAttribute("data-large-indices")}` });
    const indices = say("welcome-fan").split(" ");
    const cards = FAN.map(([rank, suit], order) => drawSample(rank, suit, indices[order]));
    for (const [order, card] of cards.entries()) card.style.setProperty("--turn", `${(order - 2) * 11}deg`);
    byId("welcome-fan").replaceChildren(...cards);
  }

  /** @param {string} tag */
  function speak(tag) {
    useLabels(tag, firstWords[tag] ?? {});
    draw();
  }

  byId("welcome-skip").addEventListener("click", close);
  byId("welcome-lesson").addEventListener("click", () => {
    close();
    act("lesson");
  });
  byId("welcome-large").addEventListener("click", () => {
    configure({ large_indices: root.toggleAttribute("data-large-indices") });
    draw();
  });
  byId("welcome-language").addEventListener("click", () => {
    if (hasSession) return act("switch_language");
    chosenLanguage = tags[(tags.indexOf(root.lang) + 1) % tags.length] ?? root.lang;
    speak(chosenLanguage);
    return act({ choose_language: /** @type {import("#types/Language").Language} */ (chosenLanguage) });
  });
  dialog.addEventListener("close", () => {
    focusPanel();
    configure({ welcomed: true });
  });

  return {
    chosenLanguage: () => chosenLanguage,

    /** @param {(string | null)[]} locales the most wanted first */
    offerEarly(locales) {
      const wanted = locales.map((locale) => locale?.split(/[-_.]/)[0]?.toLowerCase() ?? "");
      const tag = wanted.find((it) => tags.includes(it)) ?? tags[0];
      if (wasOffered || !tag) return;
      wasOffered = true;
      speak(tag);
      dialog.showModal();
      draw();
    },

    /** @param {import("#types/View").View} view */
    follow({ settings }) {
      if (!wasOffered && !settings.welcomed) dialog.showModal();
      [wasOffered, hasSession] = [true, true];
      draw();
    },
  };
}
