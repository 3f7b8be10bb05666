// A browser makes a click out of a tap only after several hit tests and a pretended hover, which
// together take a slow phone longer than the move does. This clicks the moment the finger lifts.

import { byId, targetOf } from "./dom.js";
import { DRAG_THRESHOLD } from "./table/pointer.js";

export function connectQuickTaps() {
  /** @type {Touch | undefined} */
  let landed;
  const app = byId("app");
  app.addEventListener(
    "touchstart",
    ({ touches }) => {
      landed = touches.length === 1 ? touches[0] : undefined;
    },
    { passive: true },
  );
  app.addEventListener("touchend", (event) => {
    const target = targetOf(event, "[data-card], #stock, #main, #tools button");
    const lifted = event.changedTouches[0];
    // A touch that scrolled the page, or stopped it scrolling, can't be cancelled.
    if (!target || !landed || !lifted || !event.cancelable) return;
    const { clientX, clientY } = lifted;
    if (Math.hypot(clientX - landed.clientX, clientY - landed.clientY) >= DRAG_THRESHOLD) return;
    event.preventDefault();
    // The browser's own tap would have taken the keyboard's ring away.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  });
}
