// The form that opens a room.

import { $, capital, language, request, wording } from "./page.js";

const fields = $("lobby").elements;
let choices; // from the server

// Show only the fields that apply.
function update() {
  const hasWords = fields.words.value.trim() !== "";
  const hasForms = hasWords && choices.word_form_languages.includes(fields.language.value);
  $("list-options").hidden = !hasWords;
  fields.word_forms.parentNode.hidden = !hasForms;
  fields.neutral_host.parentNode.hidden = !choices.variants_for_two.includes(fields.variant.value);
  $("lobby-error").textContent = "";
}

const isTicked = (box) => box.checked && !box.parentNode.hidden;

async function openRoom(event) {
  event.preventDefault();
  try {
    const { token } = await request("rooms", {
      ...Object.fromEntries(new FormData($("lobby"))),
      neutral_host: isTicked(fields.neutral_host),
      word_forms: isTicked(fields.word_forms),
      separator: JSON.parse(fields.separator.value),
      header: JSON.parse(fields.header.value),
      column: JSON.parse(fields.column.value),
    });
    location.hash = token;
  } catch (error) {
    $("lobby-error").textContent = error.message;
    $("lobby-error").scrollIntoView({ block: "nearest" });
    for (const name of error.cause?.params?.columns ?? []) offerColumn(name);
  }
}

function offerColumn(name) {
  const value = JSON.stringify(name);
  if (![...fields.column].some((option) => option.value === value)) fields.column.add(new Option(name, value));
}

export async function showLobby() {
  choices = await request("choices");
  const names = new Intl.DisplayNames(language, { type: "language" });
  const languages = choices.languages.map((tag) => new Option(capital(names.of(tag)), tag));
  fields.language.prepend(...languages.sort((a, b) => a.text.localeCompare(b.text, language)));
  fields.language.value = language;
  fields.variant.append(...choices.variants.map((name) => new Option(wording[name], name)));
  Object.assign($("lobby"), { oninput: update, onsubmit: openRoom, hidden: false });
  update();
}
