// The page draws the view that it was sent and offers what the prompt lists. It knows no rules.

import {
  actionName, capital, clueText, logLines, outcomeText, phaseName, plain, seatName,
} from "./wording.js";

const $ = (id) => document.getElementById(id);
const token = location.hash.slice(1); // a fragment stays out of server logs
let view; // the latest from the server
let picked = null; // the cell that was tapped, until a button confirms it
let deadline = null;

// Strings become text nodes, so a card or a clue can never be markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function showError(message) {
  $("error").textContent = message;
  $("error").hidden = !message;
}

async function post(path, body) {
  const response = await fetch(`api/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.message ?? response.statusText);
  return answer;
}

// An event handler that shows what went wrong.
const handler = (act) => async (event) => {
  event.preventDefault();
  showError("");
  try {
    await act(event);
  } catch (error) {
    showError(error.message);
  }
};

const change = (path, body) => post(path, { revision: view.revision, ...body });
const play = (action) => change("play", { action });
const button = (label, act, className = "") =>
  element("button", { type: "button", className, onclick: handler(act) }, label);

function drawHeading() {
  const { table, outcome } = view;
  const seat = seatName(view.seat);
  document.title = `${capital(seat)} · Codenames`;
  $("room").dataset.revision = view.revision;
  $("seat").textContent = capital(seat);
  $("seat").className = view.seat?.team ?? "";

  const chip = (className, text) => element("span", { className: `chip ${className}` }, text);
  $("counts").replaceChildren(
    ...("tokens_left" in table
      ? [chip("agent", `agents ${table.agents_left}`), chip("", `tokens ${table.tokens_left}`)]
      : Object.entries(table.agents_left).map(([team, left]) => chip(team, `${team} ${left}`))),
  );

  const awaited = view.to_act.map(seatName);
  const waiting = awaited.includes(seat) ? "Your move" : `Waiting for ${awaited.join(" or ")}`;
  const guesses = table.clue && table.guesses_left ? ` · guesses left: ${table.guesses_left}` : "";
  const doing = table.clue ? clueText(table.clue) : phaseName(table.phase);
  $("banner").className = (outcome ? outcome.winners[0] : table.team) ?? "";
  $("headline").textContent = outcome ? outcomeText(outcome) : doing;
  $("status").textContent = outcome ? "The host can start a rematch" : waiting + guesses;
}

function drawCard(word, cell) {
  const covered = view.covered[cell];
  const identity = covered ?? view.key?.[cell] ?? "";
  const marks = covered ? [] : (view.table.marks?.[cell] ?? []);
  const card = element(
    "button",
    {
      className: `card ${identity} ${covered ? "covered" : ""}`,
      disabled: !Object.values(view.prompt).some((cells) => cells.includes(cell)),
      ariaPressed: String(cell === picked),
      title: word,
      onclick() {
        picked = cell === picked ? null : cell;
        drawBoard();
        drawControls();
        $("board").children[cell].focus();
      },
    },
    element("b", { dir: "auto", lang: view.language }, word),
    element("small", {}, identity), // so that colour is not the only sign
    ...marks.map((team) => element("i", { title: `A bystander when ${team} guessed` }, team)),
  );
  card.style.setProperty("--letters", Math.max(...word.split(" ").map((part) => part.length)));
  return card;
}

function drawBoard() {
  $("board").style.setProperty("--columns", view.grid.columns);
  $("board").replaceChildren(...view.words.map(drawCard));
}

const takesClue = (type) => type === "clue" || type === "propose";

function controlsFor(type) {
  const cells = view.prompt[type];
  const name = actionName(type);
  if (cells.length) {
    return cells.includes(picked)
      ? button(`${name} ${view.words[picked]}`, () => play({ type, card: picked }), "primary")
      : element("button", { disabled: true }, `Tap a card to ${plain(type)}`);
  }
  if (type === "ruling") {
    return [
      button(`Allow “${clueText(view.disputed)}”`, () => play({ type, valid: true }), "primary"),
      button("Reject", () => play({ type, valid: false })),
    ];
  }
  if (type === "resign") return button(name, () => confirm("Give up?") && play({ type }), "minor");
  return takesClue(type) ? [] : button(name, () => play({ type }));
}

function drawControls() {
  const offered = Object.keys(view.prompt).sort();
  $("controls").replaceChildren(...offered.flatMap(controlsFor));
  const types = offered.filter(takesClue);
  $("clue-form").hidden = !types.length;
  $("clue-buttons").replaceChildren(
    ...types.map((type, i) =>
      element("button", { value: type, className: i ? "" : "primary" }, actionName(type)),
    ),
  );
}

async function checkClue() {
  const text = $("clue").value;
  let feedback = { className: "", textContent: "" };
  try {
    if (text.trim()) {
      const { clue, verdict } = await post("check", { text });
      const reasons = verdict.findings.map((finding) => finding.message).join("; ");
      feedback = { className: verdict.status, textContent: reasons || `${clueText(clue)} is fine` };
    }
  } catch (error) {
    feedback.textContent = error.message;
  }
  if (text === $("clue").value) Object.assign($("feedback"), feedback); // answers may overtake
}

async function sendClue({ submitter }) {
  const { revision } = view;
  const { clue } = await post("check", { text: $("clue").value });
  await change("play", { revision, action: { ...clue, type: submitter.value } });
  $("clue").value = "";
  await checkClue();
}

function drawLink({ seat, token }) {
  const url = new URL(`#${token}`, location.href).href;
  const link = element("a", { href: url, target: "_blank" }, capital(seat));
  // Browsers offer the clipboard only over HTTPS and on this computer.
  const copy = () => navigator.clipboard?.writeText(url) ?? prompt("Copy this link", url);
  return element("li", {}, link, button("Copy", copy, "minor"));
}

function drawTimer() {
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  $("timer").hidden = deadline === null;
  $("timer").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function draw(snapshot) {
  if (snapshot.view.revision !== view?.revision) picked = null;
  view = snapshot.view;
  deadline = snapshot.seconds_left && performance.now() + 1000 * snapshot.seconds_left;
  drawHeading();
  drawBoard();
  drawControls();
  drawTimer();
  checkClue(); // a covered card may have made a waiting clue valid
  $("log").replaceChildren(...logLines(view).map((line) => element("li", {}, line)).reverse());
  $("links").replaceChildren(...snapshot.links.map(drawLink));
  $("timer-form").hidden = !("timeout" in view.prompt);
  $("start-timer").hidden = deadline !== null;
  $("stop-timer").hidden = deadline === null;
  $("host").hidden = view.seat?.role !== "host";
  $("room").hidden = false;
}

function connect() {
  const socket = new WebSocket(new URL("api/live", location.href).href.replace(/^http/, "ws"));
  socket.onopen = () => {
    showError("");
    socket.send(token);
  };
  socket.onmessage = (message) => draw(JSON.parse(message.data));
  socket.onclose = ({ code, reason }) => {
    if (code === 4401) return showError(reason);
    showError("Reconnecting…");
    setTimeout(connect, 1000);
  };
}

async function showLobby() {
  const variants = await (await fetch("api/variants")).json();
  $("lobby").variant.append(...variants.map((name) => new Option(name)));
  $("lobby").hidden = false;
}

$("lobby").onsubmit = handler(async () => {
  location.hash = (await post("rooms", Object.fromEntries(new FormData($("lobby"))))).token;
});
$("clue").oninput = checkClue;
$("clue-form").onsubmit = handler(sendClue);
$("undo").onclick = handler(() => change("undo"));
$("rematch").onclick = handler(
  () => (view.outcome || confirm("Abandon this game?")) && change("rematch"),
);
$("timer-form").onsubmit = handler(() => change("timer", { seconds: $("seconds").valueAsNumber }));
$("stop-timer").onclick = handler(() => change("timer", { seconds: null }));
$("error").onclick = () => showError("");
window.onhashchange = () => location.reload();
setInterval(drawTimer, 250);

if (token) connect();
else showLobby();
