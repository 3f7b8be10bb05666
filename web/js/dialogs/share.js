// Records as files and as links.

import { all, byId, setText, typedById } from "../dom.js";
import { say } from "../labels.js";
import { chooseFile, download, toBase64 } from "./files.js";
import { refusalIn } from "./forms.js";

const MAX_RECORD_BYTES = 2 ** 20;

/** @param {import("./desk.js").Desk} desk */
export function connectShare({ act, view, close }) {
  const result = byId("share-result");
  byId("local-links").hidden = !["127.0.0.1", "localhost"].includes(location.hostname);
  byId("save-record").addEventListener("click", () =>
    download(`luchi-${view().deal ?? "pack"}.txt`, view().record),
  );
  byId("open-record").addEventListener("click", () =>
    chooseFile(MAX_RECORD_BYTES, async (file) => {
      const refusal = refusalIn(await act({ open_record: await toBase64(file) }));
      setText(result, refusal);
      if (!refusal) close();
    }),
  );
  for (const copier of all("[data-copies]")) {
    copier.addEventListener("click", async () => {
      const field = typedById(copier.dataset.copies ?? "", HTMLInputElement);
      try {
        await navigator.clipboard.writeText(field.value);
        setText(result, say("copied"));
      } catch {
        // Without leave to use the clipboard, the link is left selected for copying by hand.
        field.select();
      }
    });
  }

  return () => {
    const page = location.origin + location.pathname;
    typedById("deal-link", HTMLInputElement).value = `${page}#${view().deal_link}`;
    typedById("game-link", HTMLInputElement).value = `${page}#${view().game_link}`;
    setText(result, "");
  };
}
