import { byId, setText, typedById } from "../dom.js";
import { radios, refusalIn } from "./forms.js";

/** @import { DealChoice } from "#types/DealChoice" */

/** @param {import("./dialogs.js").DialogContext} context */
export function connectNewGame({ act, view, close }) {
  const form = typedById("new-game-form", HTMLFormElement);
  const number = typedById("deal-number", HTMLInputElement);
  const refill = typedById("refill", HTMLInputElement);

  const [dialog, result] = [typedById("new-game", HTMLDialogElement), byId("new-game-error")];
  /** The dialog stays over the old game until a graded deal has been found. */
  let isWaiting = false;

  /** @param {DealChoice} deal */
  async function start(deal) {
    const rules = radios(form, "rules").value || view().rules;
    const refusal = refusalIn(await act({ new_game: { rules, refill: refill.checked, deal } }));
    isWaiting = !refusal && view().is_thinking;
    setText(result, isWaiting ? (view().message?.text ?? "") : refusal);
    if (refusal) number.focus();
    else if (!isWaiting) close();
  }

  dialog.addEventListener("close", () => {
    if (isWaiting) act("leave");
    isWaiting = false;
  });
  form.addEventListener("input", () => setText(result, ""));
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

  return {
    prepare() {
      radios(form, "rules").value = view().rules;
      refill.checked = view().refill;
      typedById("more-rules", HTMLDetailsElement).open = view().refill;
      number.value = view().deal ?? "";
      setText(result, "");
    },
    follow() {
      if (!isWaiting || view().is_thinking) return;
      isWaiting = false;
      close();
    },
  };
}
