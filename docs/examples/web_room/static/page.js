// What the lobby and the room share: the language, requests, and making elements.

export const LANGUAGES = ["en", "de", "es", "fr"];
const wanted = [new URLSearchParams(location.search).get("language"), ...navigator.languages];
export const language = wanted.map((tag) => tag?.split("-")[0]).find((tag) => LANGUAGES.includes(tag)) ?? "en";
export const token = location.hash.slice(1); // a fragment stays out of server logs

export const $ = (id) => document.getElementById(id);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const apiUrl = (path) => new URL(`api/${path}?language=${language}`, location.href).href;

// The library's catalogue, and this page's own labels.
export const wording = await (await fetch(apiUrl("wording"))).json();

// Strings become text nodes, so a card or a clue can never be markup.
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Fill a template. <bdi> keeps right-to-left text from reordering its neighbours.
export const say = (key, values) =>
  wording[key].split(/\{(\w+)\}/).map((piece, i) => (i % 2 ? element("bdi", {}, values[piece]) : piece));

// GET, or POST a body. Whatever goes wrong, the error's message is fit for players.
export async function request(path, body) {
  const response = await fetch(apiUrl(path), {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  }).catch(() => Promise.reject(new Error(wording.offline)));
  const answer = await response.json().catch(() => ({}));
  if (response.ok) return answer;
  const text = response.status === 413 ? wording["error.list_too_large"] : answer.text;
  throw new Error(text ?? wording["error.other"], { cause: answer });
}
