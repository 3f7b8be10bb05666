import { typedById } from "../dom.js";
import { radios } from "./forms.js";

/** @import { Settings } from "#types/Settings" */

/** @param {import("./desk.js").Desk} desk */
export function connectSettings({ act, view }) {
  const form = typedById("settings-form", HTMLFormElement);
  const switches = [...form.querySelectorAll("input")].filter((input) => input.type === "checkbox");

  form.addEventListener("change", () => {
    const language = radios(form, "language").value;
    const chosen = {
      language: language === "system" ? null : language,
      theme: radios(form, "theme").value,
      ...Object.fromEntries(switches.map((input) => [input.name, input.checked])),
    };
    act({ configure: /** @type {Settings} */ ({ ...view().settings, ...chosen }) });
  });

  return () => {
    const { settings } = view();
    radios(form, "language").value = settings.language ?? "system";
    radios(form, "theme").value = settings.theme;
    for (const input of switches)
      input.checked = settings[/** @type {keyof Settings} */ (input.name)] === true;
  };
}
