// Keys that work anywhere on the table.

import { isOn } from "../appearance.js";
import { focusNextPlayable } from "../table/focus.js";

/** @type {Record<string, import("#types/Action").Action>} */
const LETTERS = { u: "undo", r: "redo", h: "hint", a: "play_choiceless" };

/**
 * @param {() => void} onward
 * @param {import("./recogniser.js").Intentions} intend
 */
export function connectShortcuts(onward, intend) {
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open], #app[hidden]")) return;
    const letter = letterOf(event);
    if (event.key === "Escape") return intend.felt();
    if (event.ctrlKey || event.metaKey) {
      if (letter !== "z" && letter !== "y") return;
      intend.command(letter === "y" || event.shiftKey ? "redo" : "undo");
    } else {
      const action = LETTERS[letter];
      if (!isOn("letter-keys") || (event.repeat && !"urp".includes(letter))) return;
      if (action) intend.command(action);
      else if (letter === "n") onward();
      else if (letter === "p") focusNextPlayable();
      else return;
    }
    event.preventDefault();
  });
}

/**
 * The Latin letter typed or, on a layout such as the Russian one, printed on the same key.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}
