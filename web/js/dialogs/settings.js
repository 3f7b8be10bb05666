import { byId, element, typedById } from "../dom.js";
import { radios } from "./forms.js";

/** @import { Settings } from "#types/Settings" */

/** @param {import("./dialogs.js").DialogContext} context */
export function connectSettings({ act, view }) {
  const form = typedById("settings-form", HTMLFormElement);
  const switches = [...form.querySelectorAll("input")].filter((input) => input.type === "checkbox");

  form.addEventListener("change", (event) => {
    if (byId("languages").contains(/** @type {Node} */ (event.target))) {
      const chosen = view().languages.find(({ tag }) => tag === radios(form, "language").value);
      act({ choose_language: chosen?.tag ?? null });
      return;
    }
    const chosen = {
      theme: radios(form, "theme").value,
      ...Object.fromEntries(switches.map((input) => [input.name, input.checked])),
    };
    act({ configure: /** @type {Settings} */ ({ ...view().settings, ...chosen }) });
  });

  return () => {
    const { settings, languages, language_choice } = view();
    if (byId("languages").querySelectorAll("input").length === 1)
      byId("languages").append(...languages.map(drawLanguage));
    radios(form, "language").value = language_choice ?? "system";
    radios(form, "theme").value = settings.theme;
    for (const input of switches)
      input.checked = settings[/** @type {keyof Settings} */ (input.name)] === true;
  };
}

/** @param {import("#types/LanguageView").LanguageView} language */
function drawLanguage({ tag, name }) {
  const radio = element("input", { type: "radio", name: "language", value: tag });
  return element("label", {}, radio, element("span", { lang: tag }, name));
}
