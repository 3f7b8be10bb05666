// The menu, and the part of it that is about this game.

import { all, byId, setText, update } from "../dom.js";
import { connectList } from "./list.js";

/** @param {import("./dialogs.js").DialogContext} context */
export function connectMenu(context) {
  const { act, view, close } = context;
  byId("resume").addEventListener("click", () => {
    const { resume, mode } = view();
    close();
    if (resume && mode === "game") act(resume);
  });
  const { choose, refresh } = connectList(context);
  for (const door of all("[data-lists]")) {
    const menu = door.dataset.lists === "today" ? { today: 0 } : "puzzles";
    door.addEventListener("click", () => choose({ menu }));
  }
  const toggles = all("[data-switches-language]");
  byId("switch-language").addEventListener("click", () => act("switch_language"));

  return {
    prepare() {
      setText(byId("title"), view().title);
      byId("resume").hidden = view().resume === null && view().mode === "game";
      update(byId("follow-verdict"), { "aria-pressed": `${view().verdict !== null}` });
    },
    /** @param {import("#types/Event").Event[]} events */
    follow(events) {
      if (events.includes("starred")) refresh();
      const tags = view().languages.map(({ tag }) => tag);
      const lang = tags[(tags.indexOf(view().language) + 1) % tags.length] ?? null;
      for (const toggle of toggles) update(toggle, { lang });
    },
  };
}
