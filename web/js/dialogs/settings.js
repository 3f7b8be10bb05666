import { tableColour } from "../appearance.js";
import { byId, element, typedById } from "../dom.js";
import { radios } from "./forms.js";

/** @import { Settings } from "#types/Settings" */

/** @param {import("./dialogs.js").DialogContext} context */
export function connectSettings({ act, configure, view }) {
  const form = typedById("settings-form", HTMLFormElement);
  const switches = [...form.querySelectorAll("input")].filter((input) => input.type === "checkbox");

  form.addEventListener("change", (event) => {
    const { name, value, checked, type } = /** @type {HTMLInputElement} */ (event.target);
    const language = view().languages.find(({ tag }) => tag === value)?.tag ?? null;
    if (name === "language") act({ choose_language: language });
    else configure({ [name]: type === "checkbox" ? checked : value });
  });

  return () => {
    const { settings, languages, language_choice } = view();
    if (byId("languages").querySelectorAll("input").length === 1)
      byId("languages").append(...languages.map(drawLanguage));
    radios(form, "language").value = language_choice ?? "system";
    radios(form, "table").value = tableColour();
    for (const input of switches)
      input.checked = settings[/** @type {keyof Settings} */ (input.name)] === true;
  };
}

/** @param {import("#types/LanguageView").LanguageView} language */
function drawLanguage({ tag, name }) {
  const radio = element("input", { type: "radio", name: "language", value: tag });
  return element("label", {}, radio, element("span", { lang: tag }, name));
}
