// Draws a view's board in units of one cell, and says which point lies under a finger.

const svg = document.getElementById('board');
const drawing = document.getElementById('drawing');

const pointName = (x, y) => String.fromCharCode(97 + x) + (y + 1);
const coordinates = point => [point.charCodeAt(0) - 97, point.slice(1) - 1];
const within = (board, n) => Math.max(0, Math.min(board.size - 1, Math.round(n)));

// pointAt returns the point nearest to a click.
export function pointAt(board, event) {
  const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  return pointName(within(board, at.x), within(board, -at.y));
}

// step returns a point's neighbour, or the point itself at the edge.
export function step(board, point, dx, dy) {
  const [x, y] = coordinates(point);
  return pointName(within(board, x + dx), within(board, y + dy));
}

export const centre = board => pointName(board.size >> 1, board.size >> 1);

function add(tag, kind, attributes, text = '') {
  const shape = document.createElementNS(svg.namespaceURI, tag);
  for (const [name, value] of Object.entries({class: kind, ...attributes})) shape.setAttribute(name, value);
  shape.textContent = text;
  drawing.append(shape);
}

function disc(kind, point, r, shift = 0) {
  const [x, y] = coordinates(point);
  add('circle', kind, {cx: x + shift, cy: shift - y, r, 'data-point': point});
}

function cross(kind, point, r) {
  const [x, y] = coordinates(point);
  add('path', kind, {d: `M${x - r} ${-y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`, 'data-point': point});
}

function stone(board, point, color, ghost = '') {
  if (!board.cells) disc(`stone ${color} ${ghost}`, point, .47);
  else if (color === 'black') cross(`mark black ${ghost}`, point, .25);
  else disc(`mark white ${ghost}`, point, .27);
}

function stars(size) {
  const near = Math.min(size >> 2, 3), middle = size >> 1, odd = size % 2 === 1;
  const lines = size < 8 ? [] : [near, size - 1 - near, ...(odd && size >= 17 ? [middle] : [])];
  return [...lines.flatMap(x => lines.map(y => pointName(x, y))), ...(odd && size >= 5 ? [pointName(middle, middle)] : [])];
}

function drawGrid(board, aim) {
  const end = board.size - 1;
  const letters = board.size / 36; // about nine pixels on a phone
  const far = .5 + board.size / 90, near = board.cells ? far : .55 + 1.4 * letters;
  const side = end + near + far;
  svg.setAttribute('viewBox', `${-near} ${-end - far} ${side} ${side}`);
  add('rect', 'wood', {x: -near, y: -end - far, width: side, height: side});
  if (board.cells) {
    for (let i = .5; i < end; i++) add('path', 'grid thick', {d: `M${i} .4V${-end - .4}M-.4 ${-i}H${end + .4}`});
    return;
  }
  const [aimX, aimY] = aim ? coordinates(aim) : [];
  for (let i = 0; i <= end; i++) {
    add('path', 'grid', {d: `M${i} 0V${-end}M0 ${-i}H${end}`});
    const margin = .5 + .7 * letters;
    add('text', i === aimX ? 'label aimed' : 'label', {x: i, y: margin, 'font-size': letters}, String.fromCharCode(65 + i));
    add('text', i === aimY ? 'label aimed' : 'label', {x: -margin, y: -i, 'font-size': letters}, i + 1);
  }
  add('rect', 'grid thick', {y: -end, width: end, height: end});
  for (const point of stars(board.size)) disc('star', point, Math.min(.13, board.size / 130));
}

// drawBoard shows also the point aimed at, and one that is on its way to the host.
export function drawBoard(board, aim, sent) {
  drawing.replaceChildren();
  svg.toggleAttribute('hidden', !board);
  if (!board) return;
  drawGrid(board, aim);
  for (const [x, y] of (board.shaded ?? []).map(coordinates)) add('rect', 'shaded', {x: x - .5, y: -y - .5, width: 1, height: 1});
  for (const [kind, width] of [['band-rim', 1.2], ['band', 1.12]]) {
    for (const [[x1, y1], [x2, y2]] of (board.wins ?? []).map(ends => ends.map(coordinates))) {
      add('line', kind, {x1, y1: -y1, x2, y2: -y2, 'stroke-width': board.cells ? width * .6 : width});
    }
  }
  if (aim && !board.cells) {
    // A finger hides the point itself, so lines lead to it from the edges.
    const [x, y] = coordinates(aim);
    add('path', 'sight', {d: `M${x} 0V${1 - board.size}M0 ${-y}H${board.size - 1}`});
  }
  if (!board.cells) for (const point in board.stones) disc('shadow', point, .55, .06);
  for (const [point, color] of Object.entries(board.stones)) stone(board, point, color);
  if (board.last) disc(`last ${board.stones[board.last]}`, board.last, board.cells ? .05 : .15);
  for (const point of board.ringed ?? []) disc('ring', point, .47);
  for (const point of board.forbidden ?? []) cross('ban', point, .2);
  const chosen = aim ?? sent;
  if (chosen) stone(board, chosen, board.mover, 'ghost');
  for (const [point, letter] of Object.entries(board.offers ?? {})) {
    const [x, y] = coordinates(point);
    stone(board, point, board.mover, 'ghost');
    add('text', 'letter', {x, y: -y, 'font-size': .6}, letter);
  }
  if (aim) disc('sight', aim, board.cells ? .44 : .62);
}
