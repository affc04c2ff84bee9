// A review in words and figures.
import { html } from '../lib/dom.js';
import { number, percent, signed } from '../lib/format.js';
import { moveLabel, tileChip } from './art.js';
import { GRADE_SIGNS, SEAT_NAMES, SEATS } from './terms.js';

/** @type {Record<Grade, string>} */
const verdicts = {
  best: 'Best move',
  good: 'Good move',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

/** @param {ReviewedMove} move */
export function moveVerdict(move) {
  const { grade, best, drawn } = move;
  return [
    html('h3', {}, `${move.number}. ${SEAT_NAMES[move.seat]} `, moveLabel(move),
      html('span', { class: `tag ${grade}` }, `${verdicts[grade]} ${GRADE_SIGNS[grade] ?? ''}`)),
    html('p', {}, grade === 'best'
      ? `It leaves a ${percent(move.win)} chance to win.`
      : [moveLabel(best), ` was best: ${percent(best.win)} to win against ${percent(move.win)}, ` +
        `and ${signed(move.cost, 1)} points.`]),
    drawn && html('p', {}, 'Then drew ', tileChip(drawn),
      `, worth ${signed(move.luck, 1)} points of luck.`),
  ];
}

/**
 * @param {number} points
 * @param {number} scale the size that fills half the bar
 */
function swing(points, scale) {
  return [html('b', {}, signed(points, 1)),
    html('span', { class: `swing ${points < 0 ? 'loss' : 'gain'}`,
      '--share': Math.abs(points) / scale })];
}

/**
 * What each player lost by their moves, beside what their draws gave them.
 * @param {Review} review
 */
export function skillAndLuck({ totals }) {
  const scale = Math.max(1, ...SEATS.flatMap((seat) =>
    [Math.abs(totals[seat].cost), Math.abs(totals[seat].luck)]));
  /**
   * @param {Child} label
   * @param {(own: Record<Total, number>) => Child} figure
   */
  const line = (label, figure) => html('tr', {}, html('th', { scope: 'row' }, label),
    SEATS.map((seat) => html('td', {}, figure(totals[seat]))));
  const slips = (/** @type {Grade} */ grade, /** @type {number} */ count) =>
    html('span', { class: 'slips', title: verdicts[grade] },
      count, html('b', { class: `sign ${grade}` }, GRADE_SIGNS[grade]));
  return html('table', { class: 'totals' },
    html('thead', {}, html('tr', {}, html('td'), SEATS.map((seat) =>
      html('th', { scope: 'col' }, html('i', { class: `seat-dot ${seat}` }), SEAT_NAMES[seat])))),
    html('tbody', {},
      line(['Skill', html('small', {}, 'points lost by moves')], (own) => swing(-own.cost, scale)),
      line(['Luck', html('small', {}, 'points from draws')], (own) => swing(own.luck, scale)),
      line('Best moves', (own) => `${number(own.best_moves)} of ${number(own.moves)}`),
      line('Errors', (own) => [slips('inaccuracy', own.inaccuracies),
        slips('mistake', own.mistakes), slips('blunder', own.blunders)])));
}
