// The value of a win: its points, who pays them, its yaku and its fu.
import { html } from '../lib/dom.js';
import { capitalised, number, words } from '../lib/format.js';
import { groupedHand, illustrated } from './tiles.js';

/** @param {Win} win */
function payment({ payments: { discarder, dealer, others }, points, total }) {
  const extras = total === points ? '' : ` With counters and sticks, you get ${number(total)}.`;
  if (discarder) return `The discarder pays ${number(discarder)}.${extras}`;
  if (!dealer) return `Each player pays ${number(others)}.${extras}`;
  return `The dealer pays ${number(dealer)}, and the others ${number(others)} each.${extras}`;
}

/**
 * @param {string} title
 * @param {[Child, Child][]} lines
 */
function ledger(title, lines) {
  return html('table', { class: 'ledger' }, html('caption', {}, title),
    html('tbody', {}, lines.map(([name, figure]) =>
      html('tr', {}, html('td', {}, name), html('td', { class: 'figure strong' }, figure)))));
}

/**
 * @param {Win} win
 * @param {Set<Tile>} dora
 */
export function scoreSheet(win, dora) {
  const size = win.yakuman ? '' : `${win.han} han ${win.fu} fu`;
  const limit = `${win.yakuman > 1 ? `${win.yakuman} × ` : ''}${words(win.limit)}`;
  return [
    html('div', { class: 'verdict' },
      html('span', { class: 'points' }, number(win.points)),
      html('div', {},
        html('h3', {}, [win.limit !== 'none' && limit, size].filter(Boolean).join(' · ')),
        html('p', {}, payment(win)))),
    groupedHand(win.groups, dora),
    html('div', { class: 'ledgers' },
      ledger('Yaku', win.yaku.map(({ name, english, han }) => [
        [words(name), words(name) !== capitalised(english) && html('small', {}, english)],
        win.yakuman ? 'yakuman' : `${han} han`,
      ])),
      win.fu_parts.length > 0 && ledger('Fu', win.fu_parts.map(({ text, fu }) =>
        [illustrated(capitalised(text)), `${fu} fu`]))),
  ];
}
