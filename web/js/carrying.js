// Carries a session that can't be saved across a reload of its tab.

const KEY = "luchi carried session";

/** @param {string} session */
export function reloadWith(session) {
  sessionStorage.setItem(KEY, session);
  location.reload();
}

export function takeCarried() {
  try {
    const session = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return session;
  } catch {
    // A page with no origin has no storage, so nothing was carried.
    return null;
  }
}
