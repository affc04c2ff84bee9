// The suit of circles, on a face of 100 by 126.
import { svg } from '../../lib/dom.js';
import { GREEN, inks, IVORY, NAVY, RED } from './inks.js';

/**
 * For each rank from two, the coins' radius and then each coin as "x,y,ink".
 * @type {[number, string][]}
 */
const layouts = [
  [23, '50,36,g 50,90,n'],
  [18, '27,27,n 50,63,r 73,99,g'],
  [18.5, '29,36,n 71,36,g 29,90,g 71,90,n'],
  [16.5, '27,29,n 73,29,g 50,63,r 27,97,g 73,97,n'],
  [15.5, '32,25,g 68,25,g 32,69,r 68,69,r 32,102,r 68,102,r'],
  [13, '23,21,g 50,32,g 77,43,g 34,76,r 66,76,r 34,104,r 66,104,r'],
  [13, '33,21,n 67,21,n 33,49,n 67,49,n 33,77,n 67,77,n 33,105,n 67,105,n'],
  [13.2, '22,28,n 50,28,n 78,28,n 22,63,r 50,63,r 78,63,r 22,98,g 50,98,g 78,98,g'],
];

/**
 * @param {number} count
 * @param {Attributes} petal an ellipse, repeated around the origin
 */
function rosette(count, petal) {
  return Array.from({ length: count }, (_, i) =>
    svg('ellipse', { ...petal, transform: `rotate(${(360 * i) / count})` }));
}

/** @param {string} ink */
function coin(ink) {
  return [
    svg('circle', { r: 9.1, fill: 'none', stroke: ink, 'stroke-width': 1.8 }),
    svg('circle', { r: 7.1, fill: ink }),
    rosette(6, { cy: -4.2, rx: 1.15, ry: 1.6, fill: IVORY }),
    svg('circle', { r: 1.3, fill: IVORY }),
  ];
}

function greatCoin() {
  return svg('g', { transform: 'translate(50 63)' },
    rosette(20, { cy: -35, rx: 6, ry: 6, fill: GREEN }),
    svg('circle', { r: 36, fill: GREEN }),
    rosette(20, { cy: -35, rx: 1.9, ry: 2.4, fill: IVORY }),
    svg('circle', { r: 28.5, fill: NAVY, stroke: IVORY, 'stroke-width': 2.5 }),
    rosette(14, { cy: -21.5, rx: 2.5, ry: 3.8, fill: IVORY }),
    svg('circle', { r: 14.5, fill: RED, stroke: IVORY, 'stroke-width': 2.5 }),
    rosette(6, { cy: -7.5, rx: 2.2, ry: 3.4, fill: IVORY }),
    svg('circle', { r: 2.2, fill: IVORY }));
}

/**
 * @param {number} rank
 * @param {boolean} red
 */
export function circlesFace(rank, red) {
  if (rank === 1) return greatCoin();
  const [radius, places] = layouts[rank - 2];
  return places.split(' ').map((place) => {
    const [x, y, ink] = place.split(',');
    return svg('g', { transform: `translate(${x} ${y}) scale(${radius / 10})` },
      coin(red ? RED : inks[ink]));
  });
}
