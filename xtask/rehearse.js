// Plays a first visit on an engine whose functions note that they ran. xtask/src/site/rehearsal.rs
// runs it. What is left out here still works: it only waits for the rest of the engine.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { initSync, link_rest, respond } from "#types/luchi.js";

const [folder] = process.argv.slice(2);
const LANGUAGES = ["en", "ru"];
const WELCOME = /^(name|tagline|close|arriving|large-indices|other-language|welcome-.*)$/;
const [VISITS, PRESSES] = [24, 60];

globalThis.linkRest = () => {};
const exports = initSync({ module: readFileSync(`${folder}/engine.wasm`) });
link_rest();

function emptyStore() {
  const [games, texts] = [new Map(), new Map()];
  const methods = {
    game: (id) => games.get(id)?.[0],
    latestGame: () => [...games.values()].at(-1)?.[0],
    games: () => [...games.values()].map(([game]) => game),
    gamesAfter: (id) => (id === null ? methods.games() : []),
    summaries: () => [...games.values()].flatMap(([, , summary]) => summary ?? []),
    settings: () => texts.get(1),
    note: (name) => texts.get(name),
    putTogether([writes, notes, settings]) {
      for (const write of writes) games.set(write[0].id, write);
      for (const { name, text } of notes) texts.set(name, text);
      if (settings !== null) texts.set(1, settings);
      return true;
    },
  };
  return { run: async (method, argument) => JSON.stringify(methods[method]?.(JSON.parse(argument)) ?? null) };
}

// The same visits in every build, with numbers as large and as varied as a browser's.
let millis = Date.UTC(2027, 0, 1);
function moment() {
  millis += 700;
  const random = createHash("sha256").update(`${millis}`).digest().readBigUInt64LE() >> 11n;
  return { millis, date: [2027, 1, 1], random: Number(random) };
}
const words = {};

for (let visit = 0; visit < VISITS; visit++) {
  const language = LANGUAGES[visit % LANGUAGES.length];
  const store = emptyStore();
  const ask = async (request) => JSON.parse(await respond(JSON.stringify(request), store));
  let turn;
  const start = async (opening) => ({ turn } = await ask({ start: { moment: moment(), opening } }));
  const act = async (action) =>
    ({ turn } = await ask({ act: { moment: moment(), session: turn.session, action } }));
  async function press() {
    const { table, buttons } = turn.reply.view;
    const card = [...table.columns, ...table.extra_rows].flatMap((it) => it.cards).find((it) => it.goes_to);
    await act(card ? { tap: card.id } : (buttons.big?.action ?? "advance"));
  }

  const labels = Object.entries((await ask({ labels: language })).labels);
  words[language] = Object.fromEntries(labels.filter(([key]) => WELCOME.test(key)));
  await start({ locales: [`${language}-RU`, "en"], language: null, game: null });
  for (const action of ["hide", "show"]) await act(action);
  if (visit % 3) for (const action of [{ choose_language: language }, "lesson"]) await act(action);
  await act({ configure: { ...turn.reply.view.settings, welcomed: true } });
  for (let count = 0; count < 4; count++) await press();
  for (const action of ["hide", "show", "leave"]) await act(action);
  for (let count = 0; count < PRESSES; count++) await press();
  for (const action of ["undo", "redo"]) await act(action);
  await start({ locales: [], language, game: turn.reply.view.game });
  await act({ open_link: turn.reply.view.short_link });
}

const ran = Object.keys(exports).filter((name) => /^\d+$/.test(name) && exports[name].value);
writeFileSync(`${folder}/functions.txt`, ran.join("\n"));
writeFileSync(`${folder}/first-words.json`, JSON.stringify(words));
