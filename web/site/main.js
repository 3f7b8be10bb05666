// The page's entry point with no program behind it, on a static host or packed into one file. The
// session runs in one worker, and searches in another.

import { openTable } from "../js/app.js";
import { firstPart } from "./engine.js";
import { isFirstVisit } from "./games-db.js";
import { Helper } from "./helper.js";
import { connectInstalling } from "./installing.js";
import { isHosted } from "./place.js";
import { guardGames } from "./safekeeping.js";
import { keepOffline } from "./updates.js";

// From the offline copy, the rest comes at once.
const session = new Helper({ waitsForRest: isHosted && !!navigator.serviceWorker?.controller });
const thinker = new Helper({ waitsForRest: true });
// It compiles while the page loads its art.
session.start();

/** One thing at a time, since the line may be slow. After a failure, the next reply tries again. */
const fetchTheRest = () => session.complete().then(keepOffline, console.warn);

const followers = isHosted ? [guardGames, connectInstalling(), fetchTheRest] : [guardGames];
openTable({
  send: (request) => session.ask(request),
  think: (request, signal) => thinker.ask(request, signal),
  // If it doesn't come, the first request says so.
  ready: firstPart().catch(() => {}),
  // The one file has no engine to wait for, and WebKit gives it and its worker different databases.
  isFirstVisit: isHosted ? isFirstVisit() : undefined,
  follow(reply) {
    for (const follow of followers) follow(reply);
  },
});
