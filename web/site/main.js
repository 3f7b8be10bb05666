// The page's entry point with no program behind it, on a static host or packed into one file. The
// session runs in one worker, and searches in another.

import { openTable } from "../js/app.js";
import { Helper } from "./helper.js";
import { connectInstalling } from "./installing.js";
import { isHosted } from "./place.js";
import { guardGames } from "./safekeeping.js";
import { keepOffline } from "./updates.js";

const [session, thinker] = [new Helper(), new Helper()];
// It compiles while the page loads its art.
session.start();

const followers = isHosted ? [guardGames, connectInstalling(), keepOffline] : [guardGames];
openTable({
  send: (request) => session.ask(request),
  think: (request, signal) => thinker.ask(request, signal),
  follow(reply) {
    for (const follow of followers) follow(reply);
  },
});
