// Where this page is running, as far as that decides how long its games are kept.

/** Otherwise it is the one file. */
export const isHosted = document.querySelector("link[rel=manifest]") !== null;

/** Safari, and every browser on an iPhone or an iPad. */
export const isApples = navigator.vendor.startsWith("Apple");

/** An iPhone's app may not match the query, and says so in a way of its own. */
export const isInstalled =
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** These erase a site's data after seven days of use without a visit. They spare installed apps. */
export const isErasedInAWeek = isHosted && isApples && !isInstalled;
