// Snapshots of the room, pushed over a WebSocket that is replaced whenever it fails.

import { RETRY_MS, apiUrl, token } from "./page.js";

const MAX_SILENCE_MS = 5000; // the server sends a heartbeat every two seconds

export function listen(page) {
  const socket = new WebSocket(apiUrl("live").replace(/^http/, "ws"));
  // A socket can die without ever closing, as when a phone changes network.
  let watchdog = setTimeout(giveUp, MAX_SILENCE_MS);

  function giveUp({ code } = {}) {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    if (code === 4401) return page.onWrongLink();
    page.onConnection(false);
    setTimeout(listen, RETRY_MS, page);
  }

  socket.onopen = () => socket.send(token);
  socket.onclose = giveUp;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(giveUp, MAX_SILENCE_MS);
    page.onConnection(true);
    const snapshot = JSON.parse(data);
    if (snapshot) page.onSnapshot(snapshot);
  };
}
