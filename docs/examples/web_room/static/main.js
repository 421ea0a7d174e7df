import { showLobby } from "./lobby.js";
import { $, choices, direction, hold, ignoreWhileHeld, language, languageName, link, wording } from "./page.js";
import { enterRoom } from "./room.js";

Object.assign(document.documentElement, { lang: language, dir: direction });
for (const node of document.querySelectorAll("[data-say]")) node.textContent = wording[node.dataset.say];
for (const node of document.querySelectorAll("[data-hint]")) node.placeholder = wording[node.dataset.hint];

$("language").append(...choices.languages.map((tag) => new Option(languageName(tag, tag), tag, false, tag === language)));
$("language").onchange = () => (location.search = `language=${$("language").value}`);
$("to-lobby").href = location.pathname + location.search;
$("to-lobby").hidden = !link;
window.onhashchange = () => location.reload();
document.addEventListener("click", ignoreWhileHeld, { capture: true });
// A held Enter would press its button again and again.
document.onkeydown = ({ repeat, key, target }) => !(repeat && key === "Enter" && !target.matches("textarea"));

if (link) {
  hold(); // against the second tap on "Open a room"
  enterRoom();
} else showLobby();
