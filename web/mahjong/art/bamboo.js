// The suit of bamboo, on a face of 100 by 126.
import { svg } from '../../lib/dom.js';
import { brushPath, stroke } from './brush.js';
import { GREEN, inks, IVORY, NAVY, RED } from './inks.js';

/**
 * For each rank from two, the canes' length and then each cane as "x,y,ink" or "x,y,ink,tilt".
 * @type {[number, string][]}
 */
const layouts = [
  [46, '50,36,n 50,90,g'],
  [46, '50,36,n 29,90,g 71,90,g'],
  [46, '30,36,n 70,36,g 30,90,g 70,90,n'],
  [46, '23,36,g 77,36,n 50,63,r 23,90,n 77,90,g'],
  [46, '23,36,g 50,36,g 77,36,g 23,90,n 50,90,n 77,90,n'],
  [33, '50,26,r 23,63,g 50,63,n 77,63,g 23,100,g 50,100,n 77,100,g'],
  [45, '17,35,g 83,35,g 38,37,g,30 62,37,g,-30 17,91,n 83,91,n 38,89,n,-30 62,89,n,30'],
  [33, '23,26,g 50,26,r 77,26,g 23,63,g 50,63,r 77,63,g 23,100,g 50,100,r 77,100,g'],
];

/**
 * @param {number} length
 * @param {string} ink
 */
function cane(length, ink) {
  const end = length / 2 - 3;
  const section = (/** @type {number} */ to) =>
    `M-7,0Q-2.8,${to / 2} -7,${to}H7Q2.8,${to / 2} 7,0Z`;
  return [
    svg('path', { d: section(end) + section(-end), fill: ink }),
    [-end, 0, end].map((y) =>
      svg('rect', { x: -8.5, y: y - 3, width: 17, height: 6, rx: 3, fill: ink })),
    svg('path', {
      d: `M0,4V${end - 4}M0,-4V${4 - end}M-4.5,0h9`,
      stroke: IVORY,
      'stroke-width': 1.8,
      'stroke-linecap': 'round',
    }),
  ];
}

/**
 * @param {string} fill
 * @param {string[]} spines
 */
function painted(fill, ...spines) {
  return svg('path', { fill, d: brushPath(spines.map(stroke)) });
}

/** The one of bamboo is a peacock on a cane. */
function peacock() {
  const feather = (/** @type {number} */ angle, /** @type {number} */ length) =>
    svg('g', { transform: `translate(53 70) rotate(${angle}) translate(0 ${-length})` },
      svg('path', {
        d: `M0,${length - 8}L-7.5,4A8.5,9.5 0 1 1 7.5,4Z`, fill: GREEN, stroke: IVORY,
        'stroke-width': 1.4,
      }),
      svg('circle', { cy: -1, r: 5, fill: IVORY }),
      svg('circle', { cy: -0.5, r: 3.2, fill: length > 40 ? RED : NAVY }));
  const body = 'M33,49c-7,0-9,7-6,12c3,5 0,9 0,16c0,13 12,21 26,20c11,0 22-2 31,2' +
    'c-4-14-15-26-30-28c-9-1-13-4-13-12c0-6-3-10-8-10z';
  return [
    [[-36, 49], [38, 46], [-18, 51], [20, 51], [1, 52]].map(([a, length]) => feather(a, length)),
    [[76, 31], [54, 33], [-14, 32], [32, 33], [9, 33]].map(([a, length]) => feather(a, length)),
    svg('g', { transform: 'translate(50 113) rotate(86) scale(.62 1)' }, cane(70, GREEN)),
    painted(RED, '45,94,3.5 43,102,2.4 44,111,2.4', '56,94,3.5 57,102,2.4 55,110,2.4'),
    svg('path', { d: body, fill: NAVY, stroke: IVORY, 'stroke-width': 3, 'paint-order': 'stroke' }),
    painted(IVORY, '41,77,1 54,78,2.6 70,88,1', '39,82,1 51,85,2.6 66,91,1',
      '38,87,1 45,91,2.2 56,93,1'),
    painted(RED, '27,56,6 21,58,3.5 14,61,.5', '30,49,1 25,44,1.5 21,41,4.5',
      '32,49,1 29,42,1.5 27,38,4.5'),
    svg('circle', { cx: 32.5, cy: 55.5, r: 2, fill: IVORY }),
  ];
}

/**
 * @param {number} rank
 * @param {boolean} red
 */
export function bambooFace(rank, red) {
  if (rank === 1) return peacock();
  const [length, places] = layouts[rank - 2];
  const slimming = rank === 8 ? 0.8 : 1;
  return places.split(' ').map((place) => {
    const [x, y, ink, tilt = 0] = place.split(',');
    return svg('g', { transform: `translate(${x} ${y}) rotate(${tilt}) scale(${slimming} 1)` },
      cane(length, red ? RED : inks[ink]));
  });
}
