// The room draws the scene that it was sent, and sends back what its controls say. It knows no rules.

import { drawCard } from "./cards.js";
import { drawInvitation } from "./links.js";
import { listen } from "./live.js";
import { $, capital, element, hold, request, say, sending, wording } from "./page.js";

const ERROR_MS = 8000;
const CHIPS = ["agents_left", "tokens_left"]; // the banner tells the other counters

let shown, scene; // the latest snapshot, and its scene
let picked = null; // the cell that was tapped, until a button confirms it
let timer = { seconds: null };
let errorTimeout;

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
const handler = (act) =>
  sending(async (event) => {
    showError("");
    try {
      await act(event);
    } catch (error) {
      showError(error.message);
    }
    await refresh();
  });

const refresh = () => request("room").then(draw, () => {}); // the socket reports a lost connection
const change = (path, body) => request(path, { revision: scene.revision, ...body });
const play = (action, path = "play") => change(path, { action });

const isMine = ({ seat }) => seat?.team === scene.seat?.team && seat?.role === scene.seat?.role;

function drawHeader() {
  const seat = scene.seats.find(isMine)?.label ?? capital(wording["seat.spectator"]);
  document.title = `${seat} · Codenames`;
  Object.assign($("seat"), { textContent: seat, className: scene.seat?.team ?? "" });
  const counter = (wanted) => scene.counters.find(({ name }) => name === wanted)?.text;
  const chip = ({ team, value, text }) => element("span", { className: `chip ${team ?? ""}` }, team ? capital(value) : text);
  $("counts").replaceChildren(...scene.counters.filter(({ name }) => CHIPS.includes(name)).map(chip));
  $("banner").className = `${scene.over ? "over" : ""} ${scene.team ?? ""}`;
  $("headline").textContent =
    shown.hosting?.clue || counter("proposed_clue") || scene.clue || (scene.awaited ? wording.your_move : "");
  $("guesses").textContent = counter("guesses_left") ?? "";
  $("notice").textContent = shown.notice;
  $("status").textContent = scene.banner;
}

function drawBoard() {
  const cards = scene.cards.map((card) =>
    // Not `disabled`, which would take the keyboard's focus from a card that has been guessed.
    Object.assign(drawCard(card, scene), {
      ariaDisabled: String(!card.playable),
      ariaPressed: String(card.cell === picked),
      tabIndex: card.playable && (picked ?? card.cell) === card.cell ? 0 : -1, // from a pick, Tab leads to its button
      onclick: () => card.playable && pick(card.cell),
    }),
  );
  $("board").style.setProperty("--columns", scene.grid.columns);
  $("board").replaceChildren(...cards);
  const entry = ({ kind, symbol, label }) => element("span", {}, element("i", { className: kind }, symbol), ` ${label}`);
  $("legend").replaceChildren(...scene.legend.filter(({ kind }) => kind === "mark" || kind === "candidate").map(entry));
}

function pick(cell) {
  picked = cell === picked ? null : cell;
  drawBoard();
  drawControls();
  $(`card-${cell}`).focus();
}

const button = (id, className, act, ...label) => element("button", { id, className, onclick: handler(act) }, ...label);

function cardButton({ type, label, send, cards }) {
  const isReady = cards.includes(picked);
  const text = say("term.labelled", { label, value: isReady ? scene.cards[picked].word : wording.tap_card });
  const confirmation = button(`play-${type}`, "primary wide", () => play({ ...send, card: picked }), ...text);
  return Object.assign(confirmation, { disabled: !isReady });
}

function candidateButton() {
  const label = shown.own_candidates.includes(picked) ? wording.unmark : wording.mark;
  const toggle = button("mark", "", () => change("candidate", { card: picked }), label);
  return Object.assign(toggle, { disabled: !scene.cards[picked]?.may_be_candidate });
}

function plainButton({ type, label, send }, path = "play") {
  if (type === "resign") return button("play-resign", "minor", () => confirm(wording.sure) && play(send), label);
  return button(`${path}-${Object.values(send).join("-")}`, "", () => play(send, path), label);
}

function drawControls() {
  const needing = (field) => scene.actions.filter(({ needs }) => needs[0] === field);
  const clueButton = ({ type, label }, i) =>
    element("button", { id: `play-${type}`, value: type, className: i ? "" : "primary" }, label);
  $("card-controls").replaceChildren(...needing("card").map(cardButton));
  $("clue-buttons").replaceChildren(...needing("word").map(clueButton));
  $("clue-form").hidden = !needing("word").length;
  $("controls").replaceChildren(
    ...(scene.cards.some((card) => card.may_be_candidate) ? [candidateButton()] : []),
    ...needing(undefined).map((action) => plainButton(action)),
  );
  const { actions = [], may_reveal } = shown.hosting ?? {};
  const reveal = () => confirm(wording.no_undo) && request("reveal", {});
  $("host-controls").replaceChildren(
    ...actions.map((action) => plainButton(action, "referee")),
    ...(may_reveal ? [button("reveal", "wide", reveal, wording.reveal)] : []),
  );
}

async function checkClue() {
  const text = $("clue").value;
  const { clue, status = "", reason = "" } = text.trim()
    ? await request("check", { text }).catch((error) => ({ reason: error.message }))
    : {};
  if (text !== $("clue").value) return; // answers may overtake one another
  const asRead = () => say("term.clue", { ...clue, number: wording[`number.${clue.number}`] ?? clue.number });
  $("feedback").className = status;
  $("feedback").replaceChildren(...(status === "valid" ? ["✓ ", ...asRead()] : [reason]));
}

async function sendClue({ submitter }) {
  const { revision } = scene;
  const { clue } = await request("check", { text: $("clue").value });
  await change("play", { revision, action: { ...clue, type: submitter.value } });
  $("clue").value = "";
  await checkClue();
}

async function sit(seat) {
  if (seat && seat.role !== "operative" && !confirm(wording.sees_key)) return;
  await request("sit", { seat });
  scrollTo(0, 0);
}

function drawPerson(name) {
  const text = say("remove", { name }).map((piece) => piece.textContent ?? piece).join("");
  const remove = button(`remove-${name}`, "minor", () => confirm(text) && request("remove", { name }), "✕");
  const buttons = shown.hosting && name !== shown.name ? [Object.assign(remove, { ariaLabel: text })] : [];
  return element("span", { className: name === shown.name ? "me" : "" }, element("bdi", {}, name), ...buttons);
}

function drawPlace({ seat, label, people }, i) {
  const take = button(`sit-${i}`, "", () => sit(seat), wording.sit);
  Object.assign(take, { ariaDescription: label, hidden: !shown.name || !shown.may_join || isMine({ seat }) });
  const names = element("p", {}, ...(people.length ? people.map(drawPerson) : ["–"]));
  return element("li", {}, element("div", {}, element("b", { className: seat?.team ?? "" }, label), names), take);
}

function drawAside() {
  const spectators = { seat: null, label: capital(wording["seat.spectator"]), people: shown.spectators };
  $("people").replaceChildren(...[...scene.seats, spectators].map(drawPlace));
  $("leave").hidden = !shown.name || !shown.may_join;
  $("wins").replaceChildren(...shown.wins.map(([label, value]) => element("li", {}, ...say("term.labelled", { label, value }))));
  $("rules").textContent = shown.rules;
  $("log").replaceChildren(...scene.log.map((line) => element("li", {}, line)).reverse());
  $("host").hidden = !shown.hosting;
  if (!shown.hosting) return;
  if (!$("links").firstChild) $("links").append(...Object.entries(shown.hosting.links).sort().map(drawInvitation));
  $("timer-form").hidden = !shown.hosting.actions.some(({ type }) => type === "timeout");
}

function drawTimer() {
  const passed = timer.paused ? 0 : (performance.now() - timer.since) / 1000;
  const seconds = Math.max(0, Math.ceil(timer.seconds - passed));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  $("timer").hidden = timer.seconds === null;
  $("timer").textContent = timer.paused ? `${clock} ${wording.paused}` : clock;
}

const wordsOf = (scene) => JSON.stringify(scene?.cards.map(({ word }) => word));
const layout = () => [...document.querySelectorAll("button, a")].map((node) => node.offsetTop).join();

function drawRoom(snapshot) {
  const [focused, lastPicked, lastLayout] = [document.activeElement, picked, layout()];
  const hasMoved = snapshot.scene.revision !== scene?.revision;
  if (wordsOf(snapshot.scene) !== wordsOf(scene)) $("clue").value = ""; // it was for another board
  shown = snapshot;
  scene = snapshot.scene;
  if (hasMoved || !scene.cards[picked]?.playable) picked = null;
  drawHeader();
  drawBoard();
  drawControls();
  drawAside();
  const hasJoined = shown.name && !$("name-form").hidden;
  $("name-form").hidden = Boolean(shown.name) || !shown.may_join;
  if (hasJoined && !scene.seat) $("seats").scrollIntoView({ block: "nearest" });
  $("room").dataset.revision = scene.revision;
  $("room").hidden = false;
  if (hasMoved) checkClue(); // a covered card may have made a waiting clue valid
  if (hasMoved || layout() !== lastLayout) hold();
  if (!focused.isConnected || focused.closest("[hidden]")) {
    // The keyboard keeps its place, but after a move a new button must not get its next Enter.
    const same = (!hasMoved || focused.matches(".card")) && !focused.isConnected && $(focused.id);
    (same || $(`card-${lastPicked}`) || $("banner")).focus({ preventScroll: true });
  }
}

function draw(snapshot) {
  if (snapshot.version < shown?.version) return; // a reply that the socket has overtaken
  if (snapshot.version !== shown?.version) drawRoom(snapshot);
  const isRunning = snapshot.seconds_left !== null;
  if (isRunning !== (timer.seconds !== null)) hold();
  timer = { seconds: snapshot.seconds_left, paused: snapshot.paused, since: performance.now() };
  $("turn-timer").textContent = isRunning ? wording.stop_timer : wording.start_timer;
  $("turn-timer").formNoValidate = isRunning; // stopping needs no seconds
  drawTimer();
}

function showConnection(isUp) {
  if ($("offline").hidden !== isUp) hold();
  $("offline").hidden = isUp;
  if (!isUp) refresh();
}

export function enterRoom() {
  $("name").value = localStorage.name ?? "";
  $("name-form").onsubmit = handler(() => request("join", { name: (localStorage.name = $("name").value) }));
  $("leave").onclick = handler(() => request("leave", {}));
  $("clue").ariaLabel = wording["field.clue"];
  $("clue").oninput = checkClue;
  $("clue-form").onsubmit = handler(sendClue);
  $("undo").onclick = handler(() => change("undo"));
  $("rematch").onclick = handler(() => (scene.over || confirm(wording.sure)) && change("rematch", { seats: $("next-seats").value }));
  $("next-seats").ariaLabel = wording.rematch;
  $("timer-form").onsubmit = handler(() =>
    change("timer", { seconds: timer.seconds === null ? $("seconds").valueAsNumber : null }),
  );
  setInterval(drawTimer, 250);
  listen({ onSnapshot: draw, onConnection: showConnection, onWrongLink: () => ($("wrong-link").hidden = false) });
}
