// The host's list of links, for players and for spectators.

import { $, capital, element, wording } from "./page.js";

// Browsers offer navigator.clipboard only over HTTPS. This older way also works on a home network.
function copy(text, button) {
  const field = element("input", { value: text, readOnly: true });
  button.after(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}

export function drawInvitation([role, token]) {
  const url = new URL(`${location.pathname}#${token}`, location.href).href; // each reads in their own language
  const name = role === "player" ? wording.players : wording["seat.spectator"];
  const button = element("button", { className: "minor" }, wording.copy);
  button.onclick = () => {
    if (!copy(url, button)) return prompt(wording.copy, url);
    for (const each of $("links").querySelectorAll("button")) {
      each.textContent = each === button ? `✓ ${wording.copied}` : wording.copy;
    }
  };
  return element("li", {}, element("a", { href: url, target: "_blank" }, capital(name)), button);
}
