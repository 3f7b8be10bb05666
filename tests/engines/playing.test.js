// Firefox and WebKit each win a game, wherever the page comes from.

import { OneFile, Program, StaticHost } from "../browser/support/hosts.js";
import { firefox, webkit } from "./drivers.js";
import { testWholeGames } from "./whole-game.js";

for (const engine of [firefox, webkit]) testWholeGames(engine, [Program, StaticHost, OneFile]);
