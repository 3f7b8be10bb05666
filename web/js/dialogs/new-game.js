import { byId, setText, typedById } from "../dom.js";
import { radios, refusalIn } from "./forms.js";

/** @import { DealChoice } from "#types/DealChoice" */

/** @param {import("./dialogs.js").DialogContext} context */
export function connectNewGame({ act, view, close }) {
  const form = typedById("new-game-form", HTMLFormElement);
  const number = typedById("deal-number", HTMLInputElement);
  const refill = typedById("refill", HTMLInputElement);

  /** @param {DealChoice} deal */
  async function start(deal) {
    const rules = radios(form, "rules").value || view().rules;
    const refusal = refusalIn(await act({ new_game: { rules, refill: refill.checked, deal } }));
    setText(byId("new-game-error"), refusal);
    if (refusal) number.focus();
    else close();
  }

  form.addEventListener("change", () => {
    const isByNumber = radios(form, "deal").value === "number";
    byId("deal-number-field").hidden = !isByNumber;
    byId("deal-grades").hidden = isByNumber;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const choice = radios(form, "deal").value;
    start(choice === "number" ? { number: number.value } : /** @type {DealChoice} */ (choice));
  });
  byId("daily").addEventListener("click", () => start("daily"));

  return () => {
    radios(form, "rules").value = view().rules;
    refill.checked = view().refill;
    number.value = view().deal ?? "";
    setText(byId("new-game-error"), "");
  };
}
