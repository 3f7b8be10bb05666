// The oldest Firefox that the page claims wins a game. `cargo xtask platforms` fetches it and runs this.

import { OneFile, StaticHost } from "../browser/support/hosts.js";
import { oldestFirefox } from "./drivers.js";
import { testWholeGames } from "./whole-game.js";

testWholeGames(oldestFirefox, [StaticHost, OneFile]);
