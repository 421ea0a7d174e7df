import { keepForm, showLobby } from "./lobby.js";
import { $, LANGUAGES, hold, ignoreWhileHeld, language, languageName, link, wording } from "./page.js";
import { enterRoom } from "./room.js";

document.documentElement.lang = language;
for (const node of document.querySelectorAll("[data-say]")) node.textContent = wording[node.dataset.say];
for (const node of document.querySelectorAll("[data-hint]")) node.placeholder = wording[node.dataset.hint];

$("language").append(...LANGUAGES.map((tag) => new Option(languageName(tag, tag), tag, false, tag === language)));
$("language").onchange = () => {
  if (!link) keepForm();
  location.search = `language=${$("language").value}`;
};
$("to-lobby").href = location.pathname + location.search;
$("to-lobby").hidden = !link;
window.onhashchange = () => location.reload();
document.addEventListener("click", ignoreWhileHeld, { capture: true });

if (link) {
  hold(); // against the second tap on "Open a room"
  enterRoom();
} else showLobby();
