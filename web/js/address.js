// Where this page is, for links to it.

/** Whether a link to it would open on another device. */
export function isOnPublicAddress() {
  return location.protocol.startsWith("http") && !["127.0.0.1", "localhost"].includes(location.hostname);
}

/** @param {string} fragment */
export function linkTo(fragment) {
  return `${location.href.split(/[?#]/)[0]}#${fragment}`;
}
