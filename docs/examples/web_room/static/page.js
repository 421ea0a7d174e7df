// What the lobby and the room share: the language, requests, and making elements.

export const link = location.hash.slice(1); // a fragment stays out of server logs
// Everyone has the same link. This secret makes a browser one person.
localStorage.secret ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
export const token = `${link}.${localStorage.secret}`;

export const RETRY_MS = 1000;
const HOLD_MS = 600; // longer than a double tap, or than it takes to notice a change
const REQUEST_MS = 60_000;

export const $ = (id) => document.getElementById(id);
export const capital = (text) => text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
export const languageName = (tag, said = language) => capital(new Intl.DisplayNames(said, { type: "language" }).of(tag));
export const apiUrl = (path) => new URL(`api/${path}?language=${language}`, location.href).href;

// The page cannot start without these, so it says so, in English, and keeps asking.
async function load(path) {
  for (;;) {
    const reply = fetch(`api/${path}`, { signal: AbortSignal.timeout(REQUEST_MS) });
    const answer = await reply.then((response) => response.ok && response.json()).catch(() => null);
    $("offline").hidden = Boolean(answer);
    if (answer) return answer;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

export const choices = await load("choices");
const wanted = [new URLSearchParams(location.search).get("language"), ...navigator.languages];
export const language = wanted.map((tag) => tag?.split("-")[0]).find((tag) => choices.languages.includes(tag)) ?? "en";
// The library's sentences, and this page's own labels.
export const { lines: wording, direction } = await load(`wording?language=${language}`);

// Strings become text nodes, so a card or a clue can never be markup.
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Fill a template. <bdi> keeps right-to-left text from reordering its neighbours.
export const say = (key, values) =>
  wording[key].split(/\{(\w+)\}/).map((piece, i) => (i % 2 ? element("bdi", {}, values[piece]) : piece));

let holdTimeout;

// Buttons and links do nothing for a moment after any may have appeared or moved. Otherwise a tap
// that was meant for one would land on another.
export function hold() {
  document.body.classList.add("held");
  clearTimeout(holdTimeout);
  holdTimeout = setTimeout(() => document.body.classList.remove("held"), HOLD_MS);
}

// An event handler that sends requests. Buttons and links also wait for its answers.
export const sending = (send) => async (event) => {
  event.preventDefault();
  document.body.classList.add("busy");
  hold();
  await send(event).finally(() => document.body.classList.remove("busy"));
};

export function ignoreWhileHeld(event) {
  if (!event.target.closest(":is(.held, .busy) :is(button, a)")) return;
  event.preventDefault();
  event.stopPropagation();
}

// GET, or POST a body. Whatever goes wrong, the error's message is fit for players.
export async function request(path, body) {
  const response = await fetch(apiUrl(path), {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_MS),
  }).catch(() => Promise.reject(new Error(wording.offline)));
  const answer = await response.json().catch(() => ({}));
  if (response.ok) return answer;
  throw new Error(answer.text ?? wording["error.other"], { cause: answer });
}
