// The banner above the table: the program has stopped, or games aren't being saved.

import { icon } from "./art.js";
import { button, byId, element } from "./dom.js";
import { say } from "./labels.js";
import { focusPanel } from "./panel.js";

/** Before the first reply there is no catalogue to say this from. */
const CANNOT_START =
  "Luchi could not start. Reload the page. · Не удалось запустить «Лучи». Обновите страницу.";

/** @type {Map<string, HTMLElement>} */
const banners = new Map();

/** Why the last action got no reply. */
export function troubleText() {
  return banners.get("connection")?.textContent ?? "";
}

/** @param {"unreachable" | "failed" | null} trouble */
export function showTrouble(trouble) {
  showBanner("connection", trouble && (byId("app").hidden ? CANNOT_START : say(trouble)));
}

/**
 * @param {import("#types/View").View} view
 * @param {import("./connection.js").Connection} connection
 */
export function showWarning(view, { act, reload }) {
  const banner = showBanner("store", view.warning);
  if (view.needs_reload) banner?.append(button(say("reload"), reload));
  if (!view.can_dismiss_warning) return;
  banner?.append(
    button(say("dismiss"), () => {
      focusPanel();
      act("dismiss_warning");
    }),
  );
}

/**
 * Returns the banner if it is a new one.
 * @param {string} kind
 * @param {string | null} text
 */
function showBanner(kind, text) {
  const shown = banners.get(kind);
  if ((shown?.querySelector("span")?.textContent ?? null) === text) return null;
  shown?.remove();
  banners.delete(kind);
  const banner = text && element("p", {}, icon("warning"), element("span", {}, text));
  if (banner) {
    banners.set(kind, banner);
    byId("trouble").append(banner);
  }
  return banner || null;
}
