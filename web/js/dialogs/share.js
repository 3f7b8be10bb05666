// Records as files and as links.

import { isOnPublicAddress, linkOrCode } from "../address.js";
import { icon } from "../art.js";
import { all, button, byId, setText, typedById } from "../dom.js";
import { say } from "../labels.js";
import { copy, send, wayTo } from "../sending.js";
import { chooseFile, download, readFile } from "./files.js";
import { refusalIn } from "./forms.js";

const MAX_RECORD_BYTES = 2 ** 20;

/** @param {import("./dialogs.js").DialogContext} context */
export function connectShare({ act, view, close }) {
  const result = byId("share-result");
  const ownGame = () =>
    view()
      .files.slice(0, 1)
      .map(({ name, text }) => new File([text], name, { type: "text/plain" }));
  byId("send-record").addEventListener("click", () =>
    navigator.share({ files: ownGame() }).catch(async (error) => {
      if (error.name !== "AbortError") setText(result, await copy(view().files[0]?.text ?? ""));
    }),
  );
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
    if ("share" in navigator) copier.dataset.text = "send";
    copier.addEventListener("click", async () => {
      const { value } = typedById(copier.dataset.copies ?? "", HTMLInputElement);
      setText(result, await send(isOnPublicAddress() ? value : wayTo(value)));
    });
  }

  return () => {
    const savers = view().files.map(({ label, name, text }) => button(label, () => download(name, text)));
    for (const saver of savers) saver.prepend(icon("save"));
    byId("record-files").replaceChildren(...savers, byId("send-record"), byId("open-record"));
    byId("send-record").hidden = !navigator.canShare?.({ files: ownGame() });
    const { deal_link, deal, short_link, puzzle_link } = view();
    // A deal's number is its code.
    const dealLink = isOnPublicAddress() ? linkOrCode(deal_link) : deal;
    typedById("deal-link", HTMLInputElement).value = dealLink ?? "";
    byId("deal-link-line").hidden = dealLink === null || puzzle_link !== null;
    typedById("game-link", HTMLInputElement).value = linkOrCode(short_link);
    setText(byId("game-link-name"), say(puzzle_link === null ? "game-link" : "puzzle-link"));
    setText(result, "");
  };
}
