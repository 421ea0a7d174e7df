// How one card looks.

import { element, say, wording } from "./page.js";

export const teamName = (team) => wording[`team.${team}`] ?? team;
const identityName = (identity) => wording[`identity.${identity}`] ?? teamName(identity);

// Many browsers have no dictionary to hyphenate with, so a long word gets a soft hyphen wherever
// a syllable is likely to start. The rule is rough, and may miss the joint of a compound.
const VOWELS = "aeiouyà-æè-ïò-öø-ýœąęěůаеёиоуыэюя";
const [VOWEL, CONSONANT] = [`[${VOWELS}]`, `[^${VOWELS}\\P{L}]`];
const ONSET = `sch[lrw]?|(?<=${CONSONANT})(sch[mn]|s[pt]r?)|[cpst]h|ck|[bfgp][lr]|[cdkt]r|${CONSONANT}`;
const SYLLABLE_END = new RegExp(`${VOWEL}${CONSONANT}*?(?<=\\p{L}{2})(?=(${ONSET})${VOWEL}\\p{L})`, "giu");
const hyphenated = (text) => text.replace(/\p{L}{7,}/gu, (word) => word.replace(SYLLABLE_END, "$&\u00ad"));

// Identities are written out, so that colour is not the only sign.
function captions({ revealed }, cell, identity) {
  if (!revealed?.back) return [element("small", {}, identity && identityName(identity))];
  return Object.entries({ a: revealed.identities[cell], b: revealed.back[cell] }).map(([team, seen]) =>
    element("small", { className: `side ${seen}` }, `${teamName(team)} ${identityName(seen)}`),
  );
}

function mark(team) {
  const title = element("span", {}, ...say("drawing.mark", { team: teamName(team) })).textContent;
  return element("i", { title }, teamName(team));
}

export function drawCard(view, cell) {
  const word = view.words[cell];
  const covered = view.covered[cell];
  const key = view.revealed?.back ? null : (view.revealed?.identities ?? view.key);
  const identity = covered ?? key?.[cell] ?? "";
  const marks = covered ? [] : (view.table.marks?.[cell] ?? []);
  const card = element(
    "button",
    { id: `card-${cell}`, className: `card ${identity} ${covered ? "covered" : ""}`, title: word },
    element("b", { dir: "auto", lang: view.language }, hyphenated(word)),
    ...captions(view, cell, identity),
    element("span", { className: "marks" }, ...marks.map(mark)),
  );
  card.style.setProperty("--letters", Math.max(...word.split(/[ -]/).map((piece) => piece.length)));
  return card;
}
