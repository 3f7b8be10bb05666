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
  let midnight = 0;
  const refresh = () => dialog.open && shownBy && choose(shownBy);
  // A timer sleeps with its device, so the day is checked on waking too.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());

  const level = typedById("puzzle-level", HTMLSelectElement);
  byId("puzzle-form").addEventListener("submit", (event) => {
    event.preventDefault();
    choose({ puzzle: { typed: [typedById("puzzle-number", HTMLInputElement).value, Number(level.value)] } });
  });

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
  function show({ title, groups, calendar, level: ownLevel }) {
    const focused = document.activeElement?.id;
    const isRetitled = byId("list-title").textContent !== title;
    const isSameMenu = dialog.open && (!isRetitled || (!!calendar && !!parts.querySelector("#days")));
    setText(byId("list-title"), title);
    parts.replaceChildren(
      ...groups.flatMap(({ text, entries }) => [
        ...(text ? [element("p", { class: "note" }, text)] : []),
        element("div", { class: "entries" }, ...entries.map(drawEntry)),
      ]),
      ...(calendar ? drawCalendar(calendar, choose) : []),
    );
    byId("puzzle-form").hidden = ownLevel === null;
    if (!isSameMenu) level.value = `${ownLevel}`;
    // Another day's entries stand at the top, and must be seen to have changed.
    if (!isSameMenu || isRetitled) open("list");
    clearTimeout(midnight);
    if (calendar) midnight = setTimeout(refresh, new Date().setHours(24, 0, 1, 0) - Date.now());
    // Turning the calendar's pages keeps the focus on the arrow, for as long as there is one.
    const kept = isSameMenu && !isRetitled && focused ? document.getElementById(focused) : null;
    (kept ?? parts.querySelector("button"))?.focus({ preventScroll: true });
  }

  /** @param {import("#types/Entry").Entry} entry */
  function drawEntry({ label, note, is_done, action }) {
    const entry = button("", () => choose(action));
    const words = element("span", {}, element("b", {}, label), " ", element("span", { class: "note" }, note));
    entry.append(words, is_done ? icon("tick", "icon done") : icon("fold", "icon onward"));
    return entry;
  }

  return { choose, refresh };
}
