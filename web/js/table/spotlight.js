// Which cards stand out: a chain in its order, a suit, or those that advice names. One kind at a time.

import { all, byId, update } from "../dom.js";

/**
 * @param {import("../attention.js").Attention} attention
 * @param {import("./card-elements.js").CardElements} elements
 */
export function aimSpotlight(attention, { cards }) {
  const [preview, suit] = [attention.preview(), attention.suit()];
  const shown = [...cards.values()].map(({ card }) => card);
  const hasReason = !attention.isReasonHidden() && shown.some((card) => card.lit);
  const hasPointer = shown.some((card) => card.pointed || card.blamed);
  const kind =
    (preview && "chain") || (suit && "suit") || (hasReason && "reason") || (hasPointer && "pointer");
  update(byId("app"), { "data-spotlight": kind || null, "data-lit": suit });

  const links = preview ? [preview.card, ...preview.chain.cards] : [];
  for (const node of all("[data-link]")) {
    if (!links.includes(Number(node.dataset.card))) delete node.dataset.link;
  }
  for (const [order, id] of links.entries()) {
    const node = cards.get(id)?.node;
    node?.style.setProperty("--link", `${order}`);
    if (node) update(node, { "data-link": order === 0 ? `+${links.length - 1}` : `${order}` });
  }
}
