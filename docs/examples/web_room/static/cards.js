// How one card looks.

import { direction, element, wording } from "./page.js";

// Many browsers have no dictionary to hyphenate with, so a long word gets a soft hyphen wherever
// a syllable is likely to start. The rule is rough, and may miss the joint of a compound.
const VOWELS = "aeiouyà-æè-ïò-öø-ýœąęěůаеёиоуыэюя";
const [VOWEL, CONSONANT] = [`[${VOWELS}]`, `[^${VOWELS}\\P{L}]`];
const ONSET = `sch[lrw]?|(?<=${CONSONANT})(sch[mn]|s[pt]r?)|[cpst]h|ck|[bfgp][lr]|[cdkt]r|${CONSONANT}`;
const SYLLABLE_END = new RegExp(`${VOWEL}${CONSONANT}*?(?<=\\p{L}{2})(?=(${ONSET})${VOWEL}\\p{L})`, "giu");
const hyphenated = (text) => text.replace(/\p{L}{7,}/gu, (word) => word.replace(SYLLABLE_END, "$&\u00ad"));

// Identities are written out, so that colour is not the only sign.
function captions({ sides, caption }, legend) {
  if (sides.length < 2) return [element("small", { dir: "auto" }, hyphenated(caption))];
  return sides.map((identity, side) => {
    const { label } = legend.find(({ kind, name }) => kind === "identity" && name === identity);
    return element("small", { className: `side ${identity}`, dir: direction }, `${wording[`team.${"ab"[side]}`]} ${hyphenated(label)}`);
  });
}

export function drawCard(card, { language, legend }) {
  const marks = legend.filter(({ kind, name }) => kind === "mark" && card.marks.includes(name));
  const node = element(
    "button",
    {
      id: `card-${card.cell}`,
      className: `card ${card.identity ?? ""} ${card.covered ? "covered" : ""}`,
      title: card.description,
      ariaLabel: card.description,
    },
    element("b", { dir: "auto", lang: language }, hyphenated(card.word)),
    ...captions(card, legend),
    element("span", { className: "marks" }, ...marks.map(({ symbol }) => element("i", { className: "mark" }, symbol))),
  );
  if (card.candidates.length) {
    const count = card.candidates.length > 1 ? card.candidates.length : "?";
    node.append(element("i", { className: "candidate" }, `${count} ${card.candidates.join(", ")}`));
  }
  node.style.setProperty("--letters", Math.max(...card.word.split(/[ -]/).map((piece) => piece.length)));
  return node;
}
