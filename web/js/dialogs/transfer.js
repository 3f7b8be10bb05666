// Export and import.

import { all, byId, setText } from "../dom.js";
import { say } from "../labels.js";
import { chooseFile, download, readFile } from "./files.js";
import { refusalIn } from "./forms.js";

/** The session's limit. A larger file is refused unread, since a phone couldn't hold it. */
const MAX_IMPORT_BYTES = 384 * 2 ** 20;

/**
 * Returns what puts away the last question and its result.
 * @param {import("./dialogs.js").DialogContext} context
 * @param {() => Promise<void>} onImported
 */
export function connectTransfer({ act }, onImported) {
  const [question, result] = [byId("import-question"), byId("history-result")];
  /** @type {File | undefined} */
  let chosen;

  /** @param {string} text */
  function tell(text) {
    question.hidden = true;
    setText(result, text);
    if (text) result.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} withSettings */
  async function importChosen(withSettings) {
    if (!chosen) return;
    byId("import").focus();
    tell(say("importing"));
    const text = await readFile(chosen, "readAsText").catch(() => "");
    const reply = await act(withSettings ? { import: text } : { import_games: text });
    const refusal = refusalIn(reply);
    if (!refusal) await onImported();
    tell(refusal || (reply?.view.message?.text ?? ""));
  }

  async function exportAll() {
    const reply = await act("export");
    const trouble = reply?.export && reply.news.includes("message") ? reply.view.message?.text : null;
    tell(trouble ?? refusalIn(reply));
    setText(byId("install-result"), trouble ?? refusalIn(reply));
    if (reply?.export) download("luchi-games.json", reply.export);
  }

  for (const exporter of all("[data-exports]")) exporter.addEventListener("click", exportAll);
  byId("import").addEventListener("click", () =>
    chooseFile((file) => {
      if (file.size > MAX_IMPORT_BYTES) return tell(say("import-too-large"));
      tell("");
      chosen = file;
      question.hidden = false;
      byId("import-games").focus();
      question.scrollIntoView({ block: "nearest" });
    }),
  );
  byId("import-games").addEventListener("click", () => importChosen(false));
  byId("import-all").addEventListener("click", () => importChosen(true));
  return () => tell("");
}
