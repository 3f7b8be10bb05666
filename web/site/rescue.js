// A host drops the old version's folder at once, while browsers keep the page that names it for
// some minutes. This script lies outside that folder, and gets such a page replaced.

(() => {
  const KEY = "luchi rescued at";
  /** If a fresh page lacks its files too, reloading again and again won't help. */
  const PAUSE_MS = 60_000;

  function rescue() {
    if (Date.now() - Number(sessionStorage.getItem(KEY)) < PAUSE_MS) return;
    sessionStorage.setItem(KEY, `${Date.now()}`);
    location.reload();
  }

  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && rescue(), true);
  addEventListener("outdated", rescue);
})();
