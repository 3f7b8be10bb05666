// Sends the deal to a friend, with the player's game to beat.

import { byId, setText, typedById } from "../dom.js";
import { send, wayTo } from "../sending.js";

/**
 * Returns what prepares it.
 * @param {import("./dialogs.js").DialogContext} context
 */
export function connectChallenge({ configure, view }) {
  const [name, result] = [typedById("challenge-name", HTMLInputElement), byId("challenge-result")];
  /** @type {Promise<unknown>} */
  let signing = Promise.resolve();
  // The link is kept up to date as they type, since a browser shares only straight after a press.
  name.addEventListener("input", () => {
    signing = configure({ name: name.value });
  });
  byId("challenge-send").addEventListener("click", async () => {
    if (view().settings.name !== name.value) await signing;
    const { challenge } = view();
    if (challenge) setText(result, await send(`${challenge.text}\n${wayTo(challenge.link)}`));
  });
  return () => {
    name.value = view().settings.name;
    setText(result, "");
  };
}
