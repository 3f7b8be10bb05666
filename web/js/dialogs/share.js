// Records as files and as links.

import { isOnPublicAddress, linkTo } from "../address.js";
import { icon } from "../art.js";
import { all, button, byId, setText, typedById } from "../dom.js";
import { say } from "../labels.js";
import { chooseFile, download, readFile } from "./files.js";
import { refusalIn } from "./forms.js";

const MAX_RECORD_BYTES = 2 ** 20;

/** @param {import("./dialogs.js").DialogContext} context */
export function connectShare({ act, view, close }) {
  const result = byId("share-result");
  const canShare = "share" in navigator;
  byId("local-links").hidden = isOnPublicAddress();
  const ownGame = () =>
    view()
      .files.slice(0, 1)
      .map(({ name, text }) => new File([text], name, { type: "text/plain" }));
  byId("send-record").addEventListener("click", () => share({ files: ownGame() }));
  byId("open-record").addEventListener("click", () =>
    chooseFile(async (file) => {
      // One byte past the limit is enough for the session to refuse it.
      const [, base64 = ""] = (await readFile(file.slice(0, MAX_RECORD_BYTES + 1), "readAsDataURL")).split(
        ",",
      );
      const refusal = refusalIn(await act({ open_record: base64 }));
      setText(result, refusal);
      if (!refusal) close();
    }),
  );
  for (const copier of all("[data-copies]")) {
    if (canShare) copier.dataset.text = "send";
    copier.addEventListener("click", async () => {
      const field = typedById(copier.dataset.copies ?? "", HTMLInputElement);
      if (canShare) return share({ url: field.value });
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
    const savers = view().files.map(({ label, name, text }) => button(label, () => download(name, text)));
    for (const saver of savers) saver.prepend(icon("save"));
    byId("record-files").replaceChildren(...savers, byId("send-record"), byId("open-record"));
    byId("send-record").hidden = !navigator.canShare?.({ files: ownGame() });
    typedById("deal-link", HTMLInputElement).value = linkTo(view().deal_link);
    typedById("game-link", HTMLInputElement).value = linkTo(view().game_link);
    typedById("puzzle-link", HTMLInputElement).value = linkTo(view().puzzle_link ?? "");
    byId("puzzle-link-line").hidden = view().puzzle_link === null;
    setText(result, "");
  };
}

/**
 * Opens the system's share sheet. Closing it unused is no error.
 * @param {ShareData} data
 */
function share(data) {
  navigator
    .share(data)
    .catch((error) => error.name === "AbortError" || setText(byId("share-result"), say("failed")));
}
