// Keeps a WebSocket to the host, and what must outlive a reload.

const secret = location.hash.slice(1);
const silence = 6000;

// memory holds the seat's key, the position's start and a move on its way. It is of this link alone.
export const memory = {};

function recall() {
  try {
    Object.assign(memory, JSON.parse(localStorage.getItem(secret)));
  } catch {
    // A browser that stores nothing can still play until the page is closed.
  }
}

export function remember(change) {
  Object.assign(memory, change);
  try {
    localStorage.setItem(secret, JSON.stringify(memory));
  } catch {
    // As in recall.
  }
}

export const languages = () => [memory.language ?? [], navigator.languages.slice(0, 10)].flat();

let socket = null, heardAt = 0, wanted = true, listener;

export function send(note) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(note));
}

function drop() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  if (wanted) listener.lost();
}

export function connect() {
  drop();
  recall(); // another tab may have joined
  wanted = true;
  heardAt = Date.now();
  socket = new WebSocket(`ws://${location.host}/game`);
  socket.onopen = () => send({secret: secret.slice(0, 64), join: memory.join, languages: languages()});
  socket.onclose = drop;
  socket.onmessage = event => {
    heardAt = Date.now();
    const update = JSON.parse(event.data);
    wanted = !update.view?.final;
    if (!wanted) drop();
    listener.heard(update);
  };
}

// beat notices a connection that died while the phone slept. Only a page in sight comes back, or two tabs would take the seat from each other.
function beat() {
  if (Date.now() - heardAt > silence) drop();
  if (socket) send(listener.heartbeat());
  else if (wanted && !document.hidden) connect();
}

export function start(to) {
  listener = to;
  connect();
  setInterval(beat, 1000);
  document.addEventListener('visibilitychange', beat);
  addEventListener('hashchange', () => location.reload());
}
