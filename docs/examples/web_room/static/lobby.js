// The form that opens a room.

import { $, choices, element, hold, language, languageName, request, say, sending, wording } from "./page.js";

// With too few cards, a line of several words may have been read as one.
const NEED_SEPARATOR = ["unclear_separator", "unclosed_quote", "not_a_word_list", "odd_entry", "bad_entry", "deck_too_small"];

const fields = $("lobby").elements;
// Kept for Back, and for a change of the page's language, which both load the page again.
const kept = JSON.parse(sessionStorage.lobby ?? "{}");
let { cards = null, removed = [], answers = {}, isLanguageChosen = false } = kept;

const isTicked = (box) => box.checked && !box.parentNode.hidden;
const isUnread = () => !cards && fields.words.value.trim() !== "";
const chosenCards = () => cards?.filter((card) => !removed.includes(card));

// Show only the fields that apply, and clear the last refusal.
function update() {
  const isTyped = !fields.spoken_clues.checked;
  fields.enforcement.parentNode.hidden = !isTyped;
  fields.neutral_host.parentNode.hidden = !isTyped || !choices.variants_for_two.includes(fields.variant.value);
  fields.word_forms.parentNode.hidden = !isTyped || !cards || !choices.word_form_languages.includes(fields.language.value);
  $("read").hidden = !cards;
  $("read-count").replaceChildren(...say("cards_read", { count: chosenCards()?.length }));
  $("open").textContent = isUnread() ? wording.show_cards : wording.open_room;
  $("lobby-error").textContent = "";
  $("question").hidden = true;
  const form = Object.fromEntries(new FormData($("lobby")));
  if (!isLanguageChosen && !cards) delete form.language; // it follows the page's
  sessionStorage.lobby = JSON.stringify({ form, cards, removed, answers, isLanguageChosen });
}

function drawCards() {
  const chip = (card) => {
    const oninput = ({ target }) => (removed = target.checked ? removed.filter((each) => each !== card) : [...removed, card]);
    const box = element("input", { type: "checkbox", checked: !removed.includes(card), oninput });
    return element("label", {}, box, element("bdi", {}, card));
  };
  $("cards").replaceChildren(...(cards ?? []).map(chip));
  update();
}

// The question behind a refusal of the list: its text, the argument of parse_deck, and the answers.
function questionFor({ code, params }) {
  if (code === "unclear_header") {
    return [say("is_card", params), "header", [[wording["term.yes"], false], [wording["term.no"], true]]];
  }
  if (code === "several_columns") {
    const columns = params.columns.map((name, i) => [name, Number(params.positions[i])]);
    return [[wording.which_column], "column", [...columns, [wording.all, "all"]]];
  }
  if (!NEED_SEPARATOR.includes(code)) return [];
  const signs = [...new Set([",", ";", params.separator ?? ","])].filter((sign) => sign.trim());
  return [[wording.which_separator], "separator", [[wording.new_line, "\n"], [wording.space, " "], ...signs.map((s) => [s, s])]];
}

function report(error) {
  const [question, argument, options = []] = questionFor(error.cause ?? {});
  const answer = ([label, value]) => {
    const onclick = sending(() => {
      answers = { ...(argument !== "separator" && answers), [argument]: value }; // a separator changes the rest
      return submit(readCards);
    });
    return element("button", { onclick, dir: "auto" }, label);
  };
  if (!question || argument === "separator") $("lobby-error").textContent = error.message;
  $("asked").replaceChildren(...(question ?? []));
  $("answers").replaceChildren(...options.map(answer));
  $("question").hidden = !question;
  $(question ? "question" : "lobby-error").scrollIntoView({ block: "nearest" });
}

async function readCards() {
  const words = fields.words.value;
  cards = null;
  update();
  const read = await request("cards", { words, language: fields.language.value, ...answers });
  if (words !== fields.words.value) return;
  if (!isLanguageChosen) fields.language.value = read.language;
  cards = read.cards;
  drawCards();
  $("read").scrollIntoView({ block: "nearest" });
}

async function openRoom() {
  location.hash = await request("rooms", {
    variant: fields.variant.value,
    enforcement: fields.enforcement.value,
    language: fields.language.value,
    cards: chosenCards(),
    ...Object.fromEntries(["spoken_clues", "neutral_host", "word_forms"].map((name) => [name, isTicked(fields[name])])),
  });
  $("open").disabled = true; // the room's page may be slow to load
}

const submit = (step) => step().catch(report).finally(hold);

export function showLobby() {
  const languages = choices.languages.map((tag) => new Option(languageName(tag), tag));
  fields.language.prepend(...languages.sort((a, b) => a.text.localeCompare(b.text, language)));
  fields.variant.append(...choices.variants.map((name) => new Option(wording[name], name)));
  for (const [name, value] of Object.entries({ language, ...kept.form })) Object.assign(fields[name], { value, checked: true });
  fields.language.oninput = () => (isLanguageChosen = true);
  fields.words.oninput = () => ([cards, answers] = [null, {}]);
  const onsubmit = sending(() => submit(isUnread() ? readCards : openRoom));
  Object.assign($("lobby"), { oninput: update, onsubmit, hidden: false });
  drawCards();
}
