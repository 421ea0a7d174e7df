// The room draws the view that it was sent and offers what the prompt lists. It knows no rules.

import { drawCard, teamName } from "./cards.js";
import { listen } from "./live.js";
import { $, capital, element, request, say, wording } from "./page.js";

const HOLD_MS = 600; // longer than a double tap, or than it takes to notice a change
const ERROR_MS = 8000;
const CLUE_TYPES = ["clue", "propose"];

let view; // the latest from the server
let picked = null; // the cell that was tapped, until a button confirms it
let timer = { seconds: null };
let holdTimeout, errorTimeout;

// Buttons do nothing for a moment after one is used, and after any may have appeared or moved.
// Otherwise a tap that was meant for one button would land on another.
function hold() {
  $("room").classList.add("held");
  clearTimeout(holdTimeout);
  holdTimeout = setTimeout(() => $("room").classList.remove("held"), HOLD_MS);
}

function ignoreWhileHeld(event) {
  if (!event.target.closest(".held button")) return;
  event.preventDefault();
  event.stopPropagation();
}

function showError(text) {
  hold();
  $("error").textContent = text;
  clearTimeout(errorTimeout);
  if (!text) return;
  $("error").scrollIntoView({ block: "nearest" });
  errorTimeout = setTimeout(showError, ERROR_MS, "");
}

// An event handler that changes the room. It then fetches the result, even after a refusal,
// since a stale revision means that this page has missed something.
const handler = (act) => async (event) => {
  event.preventDefault();
  showError("");
  try {
    await act(event);
  } catch (error) {
    showError(error.message);
  }
  refresh();
};

const refresh = () => request("room").then(draw, () => {}); // the socket reports a lost connection
const change = (path, body) => request(path, { revision: view.revision, ...body });
const play = (action) => change("play", { action });

const actionName = (type) => capital(wording[`action.${type}`] ?? type);
const numberName = (number) => wording[`number.${number}`] ?? number;
const clueName = ({ word, number }) => say("term.clue", { word, number: numberName(number) });
const labelled = (label, value) => say("term.labelled", { label: capital(label), value });

function drawHeader({ seat_name }) {
  document.title = `${capital(seat_name)} · Codenames`;
  $("seat").textContent = capital(seat_name);
  $("seat").className = view.seat?.team ?? "";
  const { table } = view;
  const chip = (colour, label, count) => element("span", { className: `chip ${colour}` }, ...labelled(label, count));
  $("counts").replaceChildren(
    ...("tokens_left" in table
      ? [chip("agent", wording["field.agents_left"], table.agents_left), chip("", wording["field.tokens_left"], table.tokens_left)]
      : Object.entries(table.agents_left).map(([team, left]) => chip(team, teamName(team), left))),
  );
}

function drawBanner({ banner, notice }) {
  const { table, outcome, seat } = view;
  const clue = view.disputed ?? table.clue;
  const isAwaited = view.to_act.some(({ team, role }) => team === seat?.team && role === seat?.role);
  const guesses = table.phase === "guess" && table.guesses_left;
  $("banner").className = outcome ? `over ${outcome.winners[0] ?? ""}` : (table.team ?? "");
  $("headline").replaceChildren(...(clue ? clueName(clue) : [isAwaited ? wording.your_move : ""]));
  $("guesses").replaceChildren(...(guesses ? labelled(wording["field.guesses_left"], numberName(guesses)) : []));
  $("notice").textContent = notice;
  $("status").textContent = banner;
}

function drawBoard() {
  const cards = view.words.map((_, cell) => {
    const mayPick = Object.values(view.prompt).some((cells) => cells.includes(cell));
    // Not `disabled`, which would take the keyboard's focus from a card that has been guessed.
    return Object.assign(drawCard(view, cell), {
      ariaDisabled: String(!mayPick),
      ariaPressed: String(cell === picked),
      tabIndex: mayPick ? 0 : -1,
      onclick: () => mayPick && pick(cell),
    });
  });
  $("board").style.setProperty("--columns", view.grid.columns);
  $("board").replaceChildren(...cards);
}

function pick(cell) {
  picked = cell === picked ? null : cell;
  drawBoard();
  drawControls();
  $(`card-${cell}`).focus();
}

const button = (id, className, act, label = [actionName(id)]) =>
  element("button", { id: `play-${id}`, className, onclick: handler(act) }, ...label);

function buttonsFor(type) {
  const cells = view.prompt[type];
  if (cells.length) {
    const isReady = cells.includes(picked);
    const label = labelled(actionName(type), isReady ? view.words[picked] : wording.tap_card);
    const confirmation = button(type, "primary wide", () => play({ type, card: picked }), label);
    return Object.assign(confirmation, { disabled: !isReady });
  }
  if (type === "ruling") {
    return [true, false].map((valid) => button(`ruling.${valid}`, valid ? "primary" : "", () => play({ type, valid })));
  }
  if (type === "resign") return button(type, "minor", () => confirm(wording.sure) && play({ type }));
  return CLUE_TYPES.includes(type) ? [] : button(type, "", () => play({ type }));
}

function drawControls() {
  const offered = Object.keys(view.prompt).sort((a, b) => (a === "resign") - (b === "resign") || a.localeCompare(b));
  $("controls").replaceChildren(...offered.flatMap(buttonsFor));
  const types = CLUE_TYPES.filter((type) => type in view.prompt);
  $("clue-form").hidden = !types.length;
  $("clue-buttons").replaceChildren(
    ...types.map((type, i) =>
      element("button", { id: `play-${type}`, value: type, className: i ? "" : "primary" }, actionName(type)),
    ),
  );
}

async function checkClue() {
  const text = $("clue").value;
  let status = "", feedback = [];
  try {
    if (text.trim()) {
      const checked = await request("check", { text });
      status = checked.status;
      feedback = checked.reasons.length ? [checked.reasons[0]] : ["✓ ", ...clueName(checked.clue)];
    }
  } catch (error) {
    feedback = [error.message];
  }
  if (text !== $("clue").value) return; // answers may overtake one another
  $("feedback").className = status;
  $("feedback").replaceChildren(...feedback);
}

async function sendClue({ submitter }) {
  const { revision } = view;
  const { clue } = await request("check", { text: $("clue").value });
  await change("play", { revision, action: { ...clue, type: submitter.value } });
  $("clue").value = "";
  await checkClue();
}

function drawInvitation({ name, token }) {
  const url = new URL(`#${token}`, location.href).href;
  // Browsers offer the clipboard only over HTTPS and on this computer.
  const copy = () => navigator.clipboard?.writeText(url) ?? prompt(wording.copy, url);
  return element(
    "li",
    {},
    element("a", { href: url, target: "_blank" }, capital(name)),
    element("button", { className: "minor", onclick: copy }, wording.copy),
  );
}

function drawTimer() {
  const passed = timer.paused ? 0 : (performance.now() - timer.since) / 1000;
  const seconds = Math.max(0, Math.ceil(timer.seconds - passed));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  $("timer").hidden = timer.seconds === null;
  $("timer").textContent = timer.paused ? `${clock} ${wording.paused}` : clock;
}

function drawGame(snapshot) {
  const focused = document.activeElement;
  const lastPicked = picked;
  view = snapshot.view;
  picked = null;
  hold();
  drawHeader(snapshot);
  drawBanner(snapshot);
  drawBoard();
  drawControls();
  checkClue(); // a covered card may have made a waiting clue valid
  $("log").replaceChildren(...snapshot.log.map((line) => element("li", {}, line)).reverse());
  $("links").replaceChildren(...snapshot.invitations.map(drawInvitation));
  $("timer-form").hidden = !("timeout" in view.prompt);
  $("host").hidden = view.seat?.role !== "host";
  $("room").dataset.revision = view.revision;
  $("room").hidden = false;
  if (!focused.isConnected || focused.closest("[hidden]")) {
    // The keyboard stays on the board if it was there. A new button must not get its next Enter.
    const card = focused.matches(".card") ? $(focused.id) : $(`card-${lastPicked}`);
    (card ?? $("banner")).focus({ preventScroll: true });
  }
}

function draw(snapshot) {
  if (snapshot.view.revision < view?.revision) return; // a reply that the socket has overtaken
  if (snapshot.view.revision !== view?.revision) drawGame(snapshot);
  if ((snapshot.seconds_left === null) !== (timer.seconds === null)) hold();
  timer = { seconds: snapshot.seconds_left, paused: snapshot.paused, since: performance.now() };
  $("turn-timer").textContent = timer.seconds === null ? wording.start_timer : wording.stop_timer;
  drawTimer();
}

function showConnection(isUp) {
  if ($("offline").hidden !== isUp) hold();
  $("offline").hidden = isUp;
  if (!isUp) refresh();
}

export function enterRoom() {
  $("room").addEventListener("click", ignoreWhileHeld, { capture: true });
  $("clue").ariaLabel = wording["field.clue"];
  $("clue").oninput = checkClue;
  $("clue-form").onsubmit = handler(sendClue);
  $("undo").onclick = handler(() => (!view.outcome || confirm(wording.key_seen)) && change("undo"));
  $("rematch").onclick = handler(() => (view.outcome || confirm(wording.sure)) && change("rematch"));
  $("timer-form").onsubmit = handler(() =>
    change("timer", { seconds: timer.seconds === null ? $("seconds").valueAsNumber : null }),
  );
  setInterval(drawTimer, 250);
  listen({ onSnapshot: draw, onConnection: showConnection, onWrongLink: () => ($("wrong-link").hidden = false) });
}
