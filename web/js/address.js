// This page's address: links to it, and the language that it asks for.

/** Whether a link to it would open on another device. */
export function isOnPublicAddress() {
  return location.protocol.startsWith("http") && !["127.0.0.1", "localhost"].includes(location.hostname);
}

/**
 * What to give a friend: a link or, where that would open nothing, the code alone.
 * @param {string} fragment
 */
export function linkOrCode(fragment) {
  return isOnPublicAddress() ? `${location.href.split(/[?#]/)[0]}#${fragment}` : fragment;
}

/**
 * Once the player has chosen another language, `?lang=` must not bring the old one back on a reload.
 * @param {import("#types/View").View} view
 */
export function forgetAddressLanguage({ language_choice }) {
  if (!location.search) return;
  const address = new URL(location.href);
  if ((address.searchParams.get("lang") ?? language_choice) === language_choice) return;
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}
