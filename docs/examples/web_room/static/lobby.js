// The form that opens a room.

import { $, hold, language, languageName, request, say, sending, wording } from "./page.js";

// The field that settles each error about a word list.
const FIELD_FOR = {
  unclear_separator: "separator",
  unclosed_quote: "separator",
  bad_entry: "separator",
  deck_too_small: "separator", // a line of several words may have been read as one card
  unclear_header: "header",
  several_columns: "column",
  no_such_column: "column",
  bad_choice: "language",
};

const fields = $("lobby").elements;
let choices; // from the server
let isWarned = false; // of doubts about the list as it now stands
let isLanguageChosen = false;

// Show only the fields that apply.
function update() {
  const hasWords = fields.words.value.trim() !== "";
  const hasForms = hasWords && choices.word_form_languages.includes(fields.language.value);
  $("list-options").hidden = !hasWords;
  fields.word_forms.parentNode.hidden = !hasForms;
  fields.neutral_host.parentNode.hidden = !choices.variants_for_two.includes(fields.variant.value);
  report([]);
}

// Say what is wrong, and point to the field that can mend it.
function report(lines, field = null, isWarning = false) {
  for (const each of fields) each.ariaInvalid = each === field || null;
  const pointer = field ? say("see_field", { field: field.previousElementSibling.textContent }) : [];
  $("lobby-error").replaceChildren(...lines.map((line) => `${line} `), ...pointer);
  $("lobby-error").classList.toggle("warning", isWarning);
  $("open").textContent = isWarning ? wording.open_anyway : wording.open_room;
  isWarned = isWarning;
  if (!lines.length) return;
  hold();
  field?.focus({ preventScroll: true });
  $("lobby-error").scrollIntoView({ block: "nearest" });
}

const isTicked = (box) => box.checked && !box.parentNode.hidden;

async function openRoom() {
  try {
    const { token, likely_language } = await request("rooms", {
      ...Object.fromEntries(new FormData($("lobby"))),
      neutral_host: isTicked(fields.neutral_host),
      word_forms: isTicked(fields.word_forms),
      separator: JSON.parse(fields.separator.value),
      header: JSON.parse(fields.header.value),
      column: JSON.parse(fields.column.value),
      warn: !isWarned,
    });
    if (token) {
      $("open").disabled = true; // the room's page may be slow to load
      location.hash = token;
      return;
    }
    report([wording.looks_like.replace("{language}", languageName(likely_language))], fields.language, true);
  } catch (error) {
    report([error.message], fields[FIELD_FOR[error.cause?.code]]);
    for (const name of error.cause?.params?.columns ?? []) offerColumn(JSON.stringify(name));
  }
}

function offerColumn(value) {
  if (![...fields.column].some((option) => option.value === value)) fields.column.add(new Option(JSON.parse(value), value));
}

// Changing the page's language loads it again. The words' language follows, unless it was chosen.
export function keepForm() {
  const form = Object.fromEntries(new FormData($("lobby")));
  sessionStorage.form = JSON.stringify({ ...form, language: isLanguageChosen ? form.language : undefined });
}

function restoreForm() {
  const form = JSON.parse(sessionStorage.form ?? "{}");
  delete sessionStorage.form;
  offerColumn(form.column ?? "null");
  isLanguageChosen = "language" in form;
  for (const [name, value] of Object.entries({ language, ...form })) Object.assign(fields[name], { value, checked: true });
}

export async function showLobby() {
  choices = await request("choices");
  const languages = choices.languages.map((tag) => new Option(languageName(tag), tag));
  fields.language.prepend(...languages.sort((a, b) => a.text.localeCompare(b.text, language)));
  fields.language.onchange = () => (isLanguageChosen = true);
  fields.variant.append(...choices.variants.map((name) => new Option(wording[name], name)));
  restoreForm();
  Object.assign($("lobby"), { oninput: update, onsubmit: sending(openRoom), hidden: false });
  update();
}
