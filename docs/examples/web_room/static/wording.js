// The library's names, in English. An action or reason with no entry goes by its own name.

export const plain = (name) => name.replaceAll("_", " ");
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const clueText = ({ word, number }) => `${word} ${number === "unlimited" ? "∞" : number}`;

const teamName = (team) => (team.length === 1 ? team.toUpperCase() : team);

export function seatName(seat) {
  if (!seat) return "spectator";
  if (seat.role === "player") return `player ${teamName(seat.team)}`;
  return seat.team === seat.role ? seat.role : `${seat.team} ${seat.role}`;
}

const ACTIONS = { clue: "Give clue", propose: "Ask first", stop: "End turn", timeout: "Call time" };
export const actionName = (type) => ACTIONS[type] ?? capital(plain(type));

const PHASES = { clue: "Time for a clue", proposal: "A clue is proposed", cover: "The rival’s turn" };
export const phaseName = (phase) => PHASES[phase] ?? capital(plain(phase));

export function outcomeText({ winners, reason, score }) {
  const result = winners.length ? `Won by ${winners.map(teamName).join(" and ")}` : "Lost";
  return `${result}: ${plain(reason)}${score === null ? "" : `, score ${score}`}`;
}

const EVENTS = {
  clue_given: (e) => `${seatName(e.seat)}: ${clueText(e)}`,
  clue_proposed: (e) => `proposed: ${clueText(e)}`,
  dispute_opened: (e) => `${seatName(e.seat)} made a ${e.kind}`,
  dispute_settled: (e) => `${seatName(e.seat)} ${e.valid ? "allowed" : "rejected"} the clue`,
  clue_penalized: (e) => `${teamName(e.team)} is penalized for an invalid clue`,
  card_guessed: (e, view) => `${seatName(e.seat)} guessed ${view.words[e.card]}: ${e.identity}`,
  card_covered: (e, view, before) =>
    before?.type === "card_guessed" ? "" : `${view.words[e.card]} was covered: ${e.identity}`,
  turn_ended: (e) => `turn over: ${plain(e.reason)}`,
  resigned: (e) => `${seatName(e.seat)} resigned`,
  team_eliminated: (e) => `${e.team} is out`,
  tokens_spent: (e) => `${e.count} ${e.count === 1 ? "token" : "tokens"} spent`,
  side_finished: (e) => `player ${teamName(e.team)} has no more clues to give`,
  game_ended: (e) => outcomeText(e.outcome),
};

export function logLines(view) {
  return view.events
    .map((event, i) => EVENTS[event.type]?.(event, view, view.events[i - 1]) ?? plain(event.type))
    .filter(Boolean)
    .map(capital);
}
