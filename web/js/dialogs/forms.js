import { troubleText } from "../trouble.js";

/**
 * A form's radio buttons of one name.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function radios(form, name) {
  const group = form.elements.namedItem(name);
  if (!(group instanceof RadioNodeList)) throw new Error(`#${form.id} has no radio group ${name}`);
  return group;
}

/**
 * Why an action did nothing, or an empty text if it worked.
 * @param {import("#types/Reply").Reply | null} reply
 */
export function refusalIn(reply) {
  if (!reply) return troubleText();
  return reply.events.includes("refused") ? (reply.view.message?.text ?? "") : "";
}
