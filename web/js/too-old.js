// Not a module, and in the oldest syntax, so that a browser which can't run the game still runs this.
// Dialogs and `at` arrived together in Safari 15.4; the rest of the floor comes with them.
if (!window.HTMLDialogElement || ![].at || !CSS.supports("translate", "0")) {
  document.documentElement.setAttribute("data-too-old", "");
} else {
  document.documentElement.setAttribute("data-supported", "");
}
