// What a result keeps behind "More".

import { button, byId, described, keepChildren } from "../dom.js";
import { say } from "../labels.js";

/**
 * Returns what draws it.
 * @param {import("./dialogs.js").DialogContext} context
 */
export function connectMore({ command, view, close }) {
  return () => {
    const { buttons, result, can_undo, won } = view();
    byId("result-figures").replaceChildren(...(result?.figures.map(described) ?? []));
    /** @type {import("#types/Offer").Offer[]} */
    const undo = won && can_undo ? [{ label: say("undo"), action: "undo" }] : [];
    const wanted = [...buttons.more, ...undo].map(({ label, action }) => ({
      key: JSON.stringify([label, action]),
      make: () =>
        button(label, () => {
          close();
          command(action);
        }),
    }));
    keepChildren(byId("more-offers"), wanted);
  };
}
