// Choosing an opponent and a seat.
import { html } from '../lib/dom.js';
import { button, segments, showDialog } from '../ui/controls.js';

/**
 * @typedef {object} Pairing
 * @property {string} opponent a level of the engine, or "person"
 * @property {Seat} seat the user's, against the engine
 */

/** @type {Record<string, [name: string, description: string]>} */
const opponents = {
  random: ['Random', 'Plays anywhere'],
  beginner: ['Beginner', 'Often misses points'],
  greedy: ['Greedy', 'Takes the best lead at once'],
  casual: ['Casual', 'Has a feel for the game'],
  strong: ['Strong', 'Hard to beat'],
  full: ['Full strength', 'Solves the endgame'],
  person: ['Another person', 'Take turns at this screen'],
};

/** @type {Pairing} */
export const USUAL_PAIRING = { opponent: 'greedy', seat: 'first' };

/**
 * @param {Pairing} pairing
 * @returns {BySeat<string>}
 */
export function playerNames({ opponent, seat }) {
  if (opponent === 'person') return { first: 'Player 1', second: 'Player 2' };
  const engine = `Tessera (${opponents[opponent][0].toLowerCase()})`;
  return seat === 'first' ? { first: 'You', second: engine } : { first: engine, second: 'You' };
}

/**
 * @param {Pairing} last
 * @param {(pairing: Pairing) => void} onStart
 */
export function askForNewGame(last, onStart) {
  let { opponent, seat } = last;
  const seats = html('div', { class: 'stack' }, html('h3', {}, 'Your seat'),
    segments('Your seat', { first: 'First: symbols', second: 'Second: colours' }, seat,
      (chosen) => (seat = chosen)));
  const choose = (/** @type {string} */ value) => {
    opponent = value;
    seats.inert = value === 'person';
  };
  choose(opponent);
  const dialog = showDialog('New game',
    html('h3', {}, 'Opponent'),
    html('div', { class: 'options', role: 'radiogroup', 'aria-label': 'Opponent' },
      Object.entries(opponents).map(([value, [name, description]]) => html('label', {},
        html('input', {
          type: 'radio', name: 'opponent', checked: value === opponent,
          autofocus: value === opponent, onchange: () => choose(value),
        }),
        html('b', {}, name), ' ', html('small', {}, description)))),
    seats,
    button('Start', () => {
      dialog.close();
      onStart({ opponent, seat });
    }, { kind: 'primary' }));
}
