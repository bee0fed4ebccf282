// Draws the host's views, and sends back what is tapped. It knows no rule, and sets every text as text.

import {centre, drawBoard, pointAt, step} from './board.js';
import {connect, languages, memory, remember, send, start} from './connection.js';

const $ = id => document.getElementById(id);
const arrows = {ArrowLeft: ['←', -1, 0], ArrowUp: ['↑', 0, 1], ArrowDown: ['↓', 0, -1], ArrowRight: ['→', 1, 0]};

let view = null, viewAt = 0, online = false, lostAt = 0;
let aim = null;
let file = null; // of the last game that has ended
const remarks = []; // by card

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function button(label, onclick, className = '') {
  return Object.assign(make('button', className, label), {type: 'button', onclick});
}

// The time of a turn

// notePosition starts the reader's clock, once they can see the position.
function notePosition() {
  if (view?.at && view.at !== memory.at && !document.hidden) remember({at: view.at, since: Date.now(), pending: null});
}

const pending = () => (view.at === memory.at && !view.final ? memory.pending : null);

function thought() {
  if (view.at !== memory.at) return 0;
  return pending()?.request.thought ?? Math.min(Math.max(0, Date.now() - memory.since), 2 ** 31);
}

function showClocks() {
  view?.cards?.forEach(({clock}, i) => {
    if (!clock) return;
    const spent = clock.own ? thought() : clock.running ? (online ? Date.now() : lostAt) - viewAt : 0;
    const seconds = Math.ceil(Math.max(0, clock.left - spent) / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const pad = n => String(n).padStart(2, '0');
    const dial = $('cards').children[i].querySelector('time');
    dial.textContent = `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
    dial.classList.toggle('low', Boolean(clock.running) && seconds <= 10);
  });
}

// Wishes

function wish({wish, turn}, point = null) {
  if (turn) {
    remember({pending: {request: {...wish.request, thought: thought()}, point}});
    aim = null;
  }
  send(turn ? {request: memory.pending.request} : wish);
  render();
}

function wishButton(offered) {
  const ask = () => openSheet('', make('p', '', offered.confirm), wishButton({...offered, confirm: '', primary: true}));
  const element = button(offered.label, () => {
    $('sheet').close();
    if (offered.confirm) ask();
    else wish(view.menu?.find(({label}) => label === offered.label) ?? offered); // a move may have come under an open menu
  }, offered.primary ? 'primary' : '');
  element.disabled = offered.turn ? Boolean(pending()) : !online;
  return element;
}

const tap = () => (pending() ? null : view?.board?.tap);
const canChoose = point => (tap().only ? tap().only.includes(point) : !view.board.stones[point]);

function confirmAim() {
  if (!aim || !canChoose(aim)) return;
  const {wish: {request}, sample} = tap();
  wish({turn: true, wish: {request: {...request, what: request.what.replace(sample, aim)}}}, aim);
}

function aimAt(point) {
  aim = point;
  renderBoard();
}

const nudge = (dx, dy) => aimAt(aim ? step(view.board, aim, dx, dy) : centre(view.board));

$('board').onclick = event => {
  if (!tap()) return;
  const point = pointAt(view.board, event);
  if (point === aim) confirmAim();
  else aimAt(point);
};

$('board').onkeydown = event => {
  if (!tap() || !(event.key in arrows || event.key === 'Enter')) return;
  event.preventDefault();
  if (event.key === 'Enter') confirmAim();
  else nudge(...arrows[event.key].slice(1));
};

$('invitation').onsubmit = event => {
  event.preventDefault();
  const key = Array.from(crypto.getRandomValues(new Uint8Array(16)), byte => byte.toString(16).padStart(2, '0')).join('');
  remember({join: memory.join ?? {key, name: $('name').value}});
  connect();
};

function download() {
  const url = URL.createObjectURL(new Blob([file.text], {type: 'application/octet-stream'}));
  Object.assign(make('a', ''), {href: url, download: file.name}).click();
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}

function languageChoice() {
  const choice = make('select', '', ...view.languages.map(({Tag, Name}) => new Option(Name, Tag, false, Tag === view.language)));
  choice.setAttribute('aria-label', view.labels.language);
  choice.onchange = () => {
    $('sheet').close();
    remember({language: choice.value});
    if (view.final) connect();
    else send({languages: languages()});
  };
  return choice;
}

function openSheet(className, ...children) {
  $('sheet').replaceChildren(make('div', className, ...children, button(view.labels.cancel, () => $('sheet').close(), 'cancel')));
  $('sheet').showModal();
}

$('sheet').onclick = event => {
  if (event.target === $('sheet')) $('sheet').close();
};

// Drawing

// fill leaves alone what has not changed, so that a view which arrives during a tap takes no button from under the finger.
function fill(id, children) {
  const html = children.map(child => child.outerHTML).join('') + view.at;
  if ($(id).shown !== html) $(id).replaceChildren(...children);
  $(id).shown = html;
}

function card({name, color, status, active, away, clock}, i) {
  const element = make('div', 'card', make('i', color), make('b', '', name), make(clock ? 'time' : 'span', ''), make('small', '', status));
  element.classList.toggle('active', Boolean(active));
  element.classList.toggle('away', Boolean(away));
  if (remarks[i]) element.append(make('q', '', remarks[i].text));
  return element;
}

function banner({tone, title, detail, buttons}) {
  const element = make('div', `banner ${tone}`, make('b', '', title), make('p', '', detail?.replaceAll('\n', ' ') ?? ''));
  if (buttons) element.append(make('div', 'row', ...buttons.map(wishButton)));
  return element;
}

function renderBoard() {
  drawBoard(view.board, aim, pending()?.point);
  $('aim').hidden = !aim;
  if (!aim) return;
  const confirm = button(tap().label.replace(tap().sample.toUpperCase(), aim.toUpperCase()), confirmAim, 'primary');
  confirm.disabled = !canChoose(aim);
  const nudges = Object.values(arrows).map(([sign, dx, dy], i) => Object.assign(button(sign, () => nudge(dx, dy)), {ariaLabel: view.labels.nudges[i]}));
  fill('aim', [...nudges, confirm]);
}

function tools() {
  const {labels} = view, all = [];
  const saving = () => button(labels.download, download);
  if (view.phrases) all.push(button(labels.say, () => openSheet('pairs', ...view.phrases.map(wishButton))));
  if (view.file) all.push(saving());
  if (!view.menu) return [...all, languageChoice()];
  return [...all, button(labels.more, () => openSheet('', ...view.menu.map(wishButton), ...(file ? [saving()] : []), languageChoice()))];
}

function render() {
  if (!view) return;
  const {labels} = view;
  document.documentElement.lang = view.language;
  $('heading').textContent = view.heading ?? 'Gomoku';
  $('footing').textContent = view.footing ?? '';
  $('cards').replaceChildren(...(view.cards ?? []).map(card));
  $('board').setAttribute('aria-label', labels.board);
  renderBoard();
  const banners = pending() && !online ? [{tone: 'plain', title: labels.sending}] : view.banners;
  fill('banners', [...(online ? [] : [labels.offline]), ...banners].map(banner));
  $('invitation').hidden = !view.invitation;
  $('name').placeholder = $('name').ariaLabel = labels.name;
  $('join').textContent = labels.join;
  fill('tools', tools());
  showClocks();
}

function heard(update) {
  if (update.said) {
    const {card} = update.said;
    remarks[card] = update.said;
    setTimeout(() => {
      if (remarks[card] === update.said) remarks[card] = null;
      render();
    }, 4000);
  }
  if (update.view) {
    const back = !online;
    if (update.view.at !== view?.at || !update.view.board?.tap) aim = null;
    [view, viewAt, online] = [update.view, Date.now(), true];
    file = view.file ?? file;
    notePosition();
    if (update.refused) remember({pending: null});
    if (back && pending()) send({request: pending().request});
  }
  if (update.said || update.view) render();
}

function lost() {
  if (online) [online, lostAt] = [false, Date.now()];
  render();
}

function heartbeat() {
  notePosition();
  return view?.at ? {at: view.at, thought: thought()} : {};
}

start({heard, lost, heartbeat});
setInterval(showClocks, 200);
