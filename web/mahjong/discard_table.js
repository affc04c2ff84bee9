// Every discard's figures, best first.
import { classes, html } from '../lib/dom.js';
import { number, percent } from '../lib/format.js';
import { readTiles } from './mpsz.js';
import { copiesLeft } from './position.js';
import { tileButton, tileName, tilePicture } from './tiles.js';

/** @param {number} shanten */
export function shantenName(shanten) {
  if (shanten < 0) return 'Complete';
  return shanten === 0 ? 'Ready' : `${shanten}-shanten`;
}

/**
 * @param {Choice} choice
 * @param {Desk} desk
 */
function usefulTiles({ tile: discard, useful }, desk) {
  return html('div', { class: 'useful' }, readTiles(useful).map((tile) => {
    const left = copiesLeft(desk.position, tile);
    const picture = [tilePicture(tile, desk.dora), html('small', {}, left)];
    if (discard || left === 0) return html('span', { class: classes(!left && 'dead') }, picture);
    return tileButton(`Draw ${tileName(tile)}`, { onclick: () => desk.draw(tile) }, picture);
  }));
}

/**
 * @param {Choice} choice
 * @param {Choice[]} choices
 * @param {Advice} advice
 * @param {Desk} desk
 * @param {() => void} onPoint
 */
function choiceRow(choice, choices, advice, desk, onPoint) {
  const { tile, shanten, win, value } = choice;
  const likeliest = Math.max(...choices.map((other) => other.win));
  const stepsBack = choices.some((other) => other.shanten < shanten);
  return html('tr', {
    class: classes(tile && choice === choices[0] && 'best'),
    onpointerenter: onPoint,
    onfocusin: onPoint,
  },
  tile && html('th', { scope: 'row' }, tileButton(`Discard ${tileName(tile)}`,
    { onclick: () => desk.discard(tile) }, tilePicture(tile, desk.dora))),
  html('td', { class: 'standing' },
    html('span', { class: classes(stepsBack && 'muted') }, shantenName(shanten)),
    choice.riichi && html('span', { class: 'tag good' }, 'riichi'),
    choice.furiten && html('span', { class: 'tag bad' }, 'furiten')),
  html('td', { class: 'figure', 'data-label': 'Win' }, percent(win, 1),
    html('span', { class: 'meter', '--share': likeliest && win / likeliest })),
  html('td', { class: 'figure', 'data-label': 'Ready' }, percent(choice.ready, 1)),
  advice.payoff !== 'win' && html('td', { class: 'figure strong', 'data-label': 'Value' },
    number(value, advice.payoff === 'riichi' ? 0 : 2)),
  html('td', { class: 'figure copies' }, choice.copies),
  html('td', { class: 'useful-cell' }, usefulTiles(choice, desk)));
}

/**
 * @param {Choice[]} choices
 * @param {Advice} advice
 * @param {Desk} desk
 * @param {(choice: Choice) => void} onPoint
 */
export function discardTable(choices, advice, desk, onPoint) {
  const heading = (/** @type {string} */ text, /** @type {string} */ title) =>
    html('th', { scope: 'col', class: 'figure', title }, text);
  return html('table', { class: 'discards' },
    html('thead', {}, html('tr', {},
      choices[0].tile && html('th', { scope: 'col' }, 'Discard'),
      html('th', { scope: 'col' }, choices[0].tile ? 'Leaves' : 'Hand'),
      heading('Win', 'The chance to win by the last draw'),
      heading('Ready', 'The chance to be ready, or to have won, by the last draw'),
      advice.payoff !== 'win' && heading('Value', 'The mean payoff, with no win as 0'),
      html('th', { scope: 'col', colspan: 2, class: 'useful-heading' }, 'Useful tiles left'))),
    html('tbody', {},
      choices.map((choice) => choiceRow(choice, choices, advice, desk, () => onPoint(choice)))));
}
