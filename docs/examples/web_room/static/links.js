// The host's list of secret links.

import { $, capital, element, wording } from "./page.js";

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers offer that only over HTTPS and on this computer. The older way works elsewhere too.
    document.oncopy = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    const isCopied = document.execCommand("copy");
    document.oncopy = null;
    return isCopied;
  }
}

export function drawInvitation({ name, token }) {
  const url = new URL(`#${token}`, location.href).href;
  const button = element("button", { className: "minor" }, wording.copy);
  button.onclick = async () => {
    if (!(await copy(url))) return prompt(wording.copy, url);
    for (const each of $("links").querySelectorAll("button")) {
      each.textContent = each === button ? `✓ ${wording.copied}` : wording.copy;
    }
  };
  return element("li", {}, element("a", { href: url, target: "_blank" }, capital(name)), button);
}
