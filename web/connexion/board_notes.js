// What is laid over the board: advice, a grade, and the bubble at the cell pointed to.
import { classes, html, svg } from '../lib/dom.js';
import { counted } from '../lib/format.js';
import { cellShape, moveLabel } from './art.js';
import { CELL_NAMED } from './geometry.js';
import { FACE_NAMES, faceOf, GRADE_SIGNS, groupFace, SEAT_NAMES, SEATS } from './terms.js';

/** @param {Mark} mark */
export function markPicture({ cell: name, tile, caption, best }) {
  const cell = CELL_NAMED[name];
  const top = cell.y - (cell.pointsUp ? 13 : 11);
  return svg('g', { class: classes('mark', best && 'best') },
    cellShape(cell, 'mark-shape'),
    svg('g', { class: 'mark-label', transform: `translate(${cell.x} ${top})` },
      svg('rect', {
        class: `slab face-${faceOf(tile, 'second')}`, x: -17, y: -11, width: 34, height: 22, rx: 7,
      }),
      svg('text', { class: 'mark-tile' }, tile),
      svg('text', { class: 'mark-caption', y: 25 }, caption)));
}

/**
 * @param {string} name the cell
 * @param {Grade} grade
 */
export function gradePicture(name, grade) {
  const { x, y } = CELL_NAMED[name];
  return GRADE_SIGNS[grade] &&
    svg('g', { class: `grade-badge ${grade}`, transform: `translate(${x + 25} ${y - 25})` },
      svg('circle', { r: 16 }), svg('text', {}, GRADE_SIGNS[grade]));
}

/**
 * @param {Seat} seat
 * @param {string} meaning
 * @param {string} figure
 */
function seatLine(seat, meaning, figure) {
  return html('div', { class: 'bubble-line' },
    html('i', { class: `seat-dot ${seat}` }), `${meaning} `, html('b', {}, figure), ' ');
}

/**
 * @param {Move & {gains?: BySeat<number>}} move
 * @param {boolean} tapAgain
 */
export function moveBubble(move, tapAgain) {
  const { gains } = move;
  return gains && [
    moveLabel(move),
    SEATS.map((seat) => seatLine(seat, SEAT_NAMES[seat], `+${gains[seat]}`)),
    tapAgain && html('small', {}, 'Tap again to place'),
  ];
}

/**
 * @param {Move} placed
 * @param {BySeat<Group[]>} groups
 */
export function groupsBubble(placed, groups) {
  return [moveLabel(placed), SEATS.map((seat) => {
    const group = groups[seat].find(({ cells }) => cells.includes(placed.cell));
    return group && seatLine(seat,
      `${FACE_NAMES[groupFace(group)]}, ${counted(group.size, 'tile')}`, String(group.points));
  })];
}
