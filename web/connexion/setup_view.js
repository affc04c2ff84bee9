// Any board, placed by hand or typed, with its scores.
import { writeAddress } from '../lib/address.js';
import { Fault, post } from '../lib/api.js';
import { fill, html } from '../lib/dom.js';
import { pause, Task } from '../lib/task.js';
import { button, card, copyButton, note, row } from '../ui/controls.js';
import { FaultLine } from '../ui/feedback.js';
import { piece } from './art.js';
import { BoardView } from './board_view.js';
import { CELLS } from './geometry.js';
import { lensSwitch } from './lens.js';
import { groupKey, playerBadge } from './player_bar.js';
import { scoreSums } from './score_sums.js';
import { boardOf, FACES, SEATS, TILES } from './terms.js';

const TYPING_PAUSE_MS = 300;

/** @type {ScoredBoard} */
const EMPTY = { first: 0, second: 0, groups: { first: [], second: [] } };

/**
 * Has the text scored as the one case of the scoring problem.
 * @param {string} text a cell and a tile on each line
 * @param {AbortSignal} signal
 */
async function score(text, signal) {
  const count = text.split('\n').filter((line) => line.trim()).length;
  if (count === 0) return EMPTY;
  try {
    return (await post('connexion/score', { input: `1\n${count}\n${text}\n` }, signal)).cases[0];
  } catch (fault) {
    if (fault instanceof Fault) fault.line = Math.max(0, fault.line - 2);
    throw fault;
  }
}

/** A full board from two whole bags. */
function randomBoard() {
  const tiles = [...TILES, ...TILES, ...TILES, ...TILES];
  return Object.fromEntries(CELLS.map(({ name }) =>
    [name, tiles.splice(Math.floor(Math.random() * tiles.length), 1)[0]]));
}

/** @returns {View} */
export function setupView() {
  /** @type {Board} */
  let board = {};
  let scored = EMPTY;
  let brush = TILES[0];
  /** @type {Lens} */
  let lens = 'both';

  const text = html('textarea', {
    class: 'notation', rows: 6, spellcheck: 'false', 'aria-label': 'The board as text',
    placeholder: 'c5- R4\nc5+ R1', oninput: () => read(TYPING_PAUSE_MS),
  });
  const fault = new FaultLine(text);
  const scoring = new Task(fault.show);
  const [keys, sums] = [html('div'), html('div', { class: 'stack' })];
  const scores = html('div', { class: 'player-bar scores' });
  const brushes = html('div', { class: 'brushes', role: 'group', 'aria-label': 'Tile to place' });
  const view = new BoardView((cell) => {
    const { [cell]: old, ...rest } = board;
    change(old === brush ? rest : { ...board, [cell]: brush });
  });
  view.root.prepend(keys);

  function draw() {
    const { groups } = scored;
    view.show({ board, groups, lens, moveAt: (cell) => ({ cell, tile: brush }) });
    fill(scores, SEATS.map((seat) => playerBadge(seat, scored[seat])));
    fill(keys, groupKey('first', groups.first, 'top'), groupKey('second', groups.second, 'bottom'));
    fill(sums, scoreSums(scored));
    fill(brushes, TILES.map((tile) => html('button', {
      type: 'button', class: 'piece-button', 'aria-label': tile, 'data-key': tile,
      'aria-pressed': tile === brush, onclick: () => pick(tile),
    }, piece(tile))));
  }

  /** @param {string} tile */
  function pick(tile) {
    brush = tile;
    draw();
  }

  /** @param {number} delay */
  function read(delay = 0) {
    scoring.run(async (signal) => {
      await pause(delay, signal);
      writeAddress('setup', { board: text.value.trim().replaceAll('\n', ',') });
      scored = await score(text.value, signal);
      board = boardOf(scored);
      draw();
    });
  }

  /** @param {Board} next */
  function change(next) {
    board = next;
    text.value = Object.keys(board).sort().map((cell) => `${cell} ${board[cell]}`).join('\n');
    draw();
    read();
  }

  return {
    title: 'Set up a board',
    root: html('div', { class: 'connexion setup' },
      html('section', { class: 'card stage', 'aria-label': 'Board' },
        scores, html('div', { class: 'field' }, view.root),
        html('div', { class: 'stage-tools' },
          row(button('Clear', () => change({}), { icon: 'erase' }),
            button('Fill', () => change(randomBoard()), { icon: 'shuffle', title: 'At random' }),
            copyButton('Copy link', 'link', () => location.href)),
          lensSwitch((chosen) => {
            lens = chosen;
            draw();
          }))),
      html('div', { class: 'sidebar' },
        card('Tile to place', null, brushes,
          note('Click a cell to place it, and again to take it off.')),
        card('Scores', null, sums),
        card('As text', null, text, fault.root))),
    keys: Object.fromEntries([
      ...FACES.first.map((symbol) => [symbol, () => pick(brush[0] + symbol)]),
      ...FACES.second.map((colour) => [colour.toLowerCase(), () => pick(colour + brush[1])]),
    ]),
    enter(query) {
      if (query.has('board')) text.value = query.get('board')?.replaceAll(',', '\n') ?? '';
      draw();
      read();
    },
    leave: () => scoring.cancel(),
  };
}
