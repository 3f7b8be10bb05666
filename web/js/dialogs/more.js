// What a result keeps behind "More".

import { button, byId, described } from "../dom.js";
import { say } from "../labels.js";

/**
 * Returns what draws it.
 * @param {import("./dialogs.js").DialogContext} context
 */
export function connectMore({ command, view, close }) {
  let shown = "";
  return () => {
    const { buttons, result, can_undo, won } = view();
    byId("result-figures").replaceChildren(...(result?.figures.map(described) ?? []));
    /** @type {import("#types/Offer").Offer[]} */
    const undo = won && can_undo ? [{ label: say("undo"), action: "undo" }] : [];
    const offers = [...buttons.more, ...undo];
    if (JSON.stringify(offers) === shown) return;
    shown = JSON.stringify(offers);
    const choices = offers.map(({ label, action }) =>
      button(label, () => {
        close();
        command(action);
      }),
    );
    byId("more-offers").replaceChildren(...choices);
  };
}
