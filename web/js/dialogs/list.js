// Whichever menu the session lists: today's deal, the puzzles, the habits.

import { icon } from "../art.js";
import { button, byId, element, setText, typedById } from "../dom.js";
import { drawCalendar } from "./calendar.js";
import { refusalIn } from "./forms.js";

/** @import { Action } from "#types/Action" */

/**
 * Returns what takes an action and shows the menu that comes of it, and what asks for that again.
 * @param {import("./dialogs.js").DialogContext} context
 */
export function connectList({ act, close, open }) {
  const [dialog, parts] = [typedById("list", HTMLDialogElement), byId("list-parts")];
  /** @type {Action | undefined} */
  let shownBy;

  /** @param {Action} action */
  async function choose(action) {
    const reply = await act(action);
    const refusal = refusalIn(reply);
    setText(byId("list-trouble"), refusal);
    if (reply?.menu) shownBy = action;
    if (reply?.menu) show(reply.menu);
    else if (refusal && dialog.open) byId("list-trouble").scrollIntoView({ block: "nearest" });
    else close();
  }

  /** @param {import("#types/Menu").Menu} menu */
  function show({ title, groups, calendar }) {
    const focused = document.activeElement?.id;
    const isSameMenu = dialog.open && byId("list-title").textContent === title;
    setText(byId("list-title"), title);
    parts.replaceChildren(
      ...groups.flatMap(({ text, entries }) => [
        ...(text ? [element("p", { class: "note" }, text)] : []),
        element("div", { class: "entries" }, ...entries.map(drawEntry)),
      ]),
      ...(calendar ? drawCalendar(calendar, choose) : []),
    );
    if (!isSameMenu) open("list");
    // Turning the calendar's pages keeps the focus on the arrow, for as long as there is one.
    const kept = isSameMenu && focused ? document.getElementById(focused) : null;
    (kept ?? parts.querySelector("button"))?.focus({ preventScroll: true });
  }

  /** @param {import("#types/Entry").Entry} entry */
  function drawEntry({ label, note, is_done, action }) {
    const entry = button("", () => choose(action));
    const words = element("span", {}, element("b", {}, label), " ", element("span", { class: "note" }, note));
    entry.append(words, is_done ? icon("tick", "icon done") : icon("fold", "icon onward"));
    return entry;
  }

  return { choose, refresh: () => dialog.open && shownBy && choose(shownBy) };
}
