// Turns the artwork into one image for each suit sign and card face, and a style sheet that hands
// them out. As live SVG a full table is thousands of elements, too many to restyle between frames.

const BLACK = "#1b1f2a";
const RED = "#b00b19";

/** Each suit's ink, by the selector that turns a set of inks on. */
const INKS = {
  ":root": { C: BLACK, D: RED, H: RED, S: BLACK },
  "[data-four-colours]": { C: "#09632f", D: "#0b50b5" },
};

/**
 * For ranks 2 to 10: the heights of the pips down each side and down the middle, from 0 to 1.
 * @type {Record<number, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  10: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

const PICTURES = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** Call once the artwork is in the page. */
export function installFaces() {
  const rules = Object.entries(INKS).flatMap(([scope, inks]) =>
    Object.entries(inks).flatMap(([suit, ink]) => rulesOfSuit(scope, suit, ink)),
  );
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.join("\n"));
  document.adoptedStyleSheets = [sheet];
  warmUp(rules.flatMap((rule) => /^:root.*"(data:.*face-.*)"/.exec(rule)?.[1] ?? []));
}

/** @type {HTMLImageElement[]} */
const kept = [];

/**
 * Has the browser read the pictures one by one now, not during the move that first uncovers each.
 * @param {string[]} addresses
 */
async function warmUp(addresses) {
  for (const src of addresses) {
    await new Promise((resume) => setTimeout(resume, 50));
    kept.push(Object.assign(new Image(), { src }));
  }
}

/** @param {number} rank */
export function hasPips(rank) {
  return rank in PIPS;
}

/**
 * @param {string} scope
 * @param {string} suit
 * @param {string} ink
 */
function rulesOfSuit(scope, suit, ink) {
  const card = `[data-suit="${suit}"]`;
  /** @type {(rank: string, drawing: string) => string} */
  const face = (rank, drawing) =>
    `${scope} ${card}[data-rank="${rank}"] .face { background-image: ${image(drawing, 108, ink)} }`;
  const sign = image(`<use href="#suit-${suit}"/>`, 100, ink);
  return [
    `${scope} ${card} { color: ${ink} }`,
    ...Object.entries(PICTURES).map(([rank, letter]) => face(rank, `<use href="#face-${letter}${suit}"/>`)),
    ...Object.entries(PIPS).map(([rank, files]) => face(rank, pips(suit, Number(rank), files))),
    // Ten pips in 26 pixels are a blur; one large sign reads better.
    `${scope} ${card} .sign, ${scope} .small ${card} .face.pips { background-image: ${sign} }`,
  ];
}

/**
 * @param {string} suit
 * @param {number} rank
 * @param {[number[], number[]]} files
 */
function pips(suit, rank, [side, middle]) {
  const size = rank < 4 ? 28 : rank < 9 ? 25 : 22;
  /** @type {(x: number, heights: number[]) => string[]} */
  const file = (x, heights) =>
    heights.map((height) => {
      const [left, top] = [x - size / 2, 6 + height * (94 - size)];
      const turn = `rotate(${height > 0.5 ? 180 : 0} ${x} ${top + size / 2})`;
      return `<use href="#suit-${suit}" x="${left}" y="${top}" width="${size}" height="${size}" transform="${turn}"/>`;
    });
  return [...file(25, side), ...file(50, middle), ...file(75, side)].join("");
}

/**
 * A CSS image, 100 units wide, that carries its own copy of the parts that it uses.
 * @param {string} drawing
 * @param {number} height
 * @param {string} ink
 */
function image(drawing, height, ink) {
  // Looping over a set also visits what the loop adds.
  const pieces = new Set([drawing]);
  for (const piece of pieces) {
    for (const [, id] of piece.matchAll(/href="#(.+?)"/g))
      pieces.add(document.getElementById(id ?? "")?.outerHTML ?? "");
  }
  const parts = [...pieces].slice(1).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 ${height}" color="${ink}"><defs>${parts}</defs>${drawing}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}
