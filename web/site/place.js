// Where this page is running, as far as that decides how long its games are kept.

/** Otherwise it is the one file. */
export const isHosted = document.querySelector("link[rel=manifest]") !== null;

/** Safari, and every browser on an iPhone or an iPad. */
export const isApples = navigator.vendor.startsWith("Apple");

export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** These erase a site's data after seven days of use without a visit. They spare installed apps. */
export const isErasedInAWeek = isHosted && isApples && !isInstalled;
