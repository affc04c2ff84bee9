// What the hand is worth when it wins.
import { post } from '../lib/api.js';
import { fill, html } from '../lib/dom.js';
import { capitalised, counted } from '../lib/format.js';
import { row } from '../ui/controls.js';
import { shantenName } from './discard_table.js';
import { readTiles, writeHand } from './mpsz.js';
import { copiesLeft, FULL_HAND, handSize, withoutTile, writePosition } from './position.js';
import { ResultFrame } from './result_frame.js';
import { scoreSheet } from './score_sheet.js';
import { flagChips, oneTo, RULES, settingFields, settingMenu, windMenus } from './settings.js';
import { tileButton, tileName, tilePicture } from './tiles.js';

const CONDITIONS = {
  tsumo: 'Self-drawn',
  riichi: 'Riichi',
  double_riichi: 'Double riichi',
  ippatsu: 'Ippatsu',
  last_tile: 'Last tile',
  rinshan: 'After a quad',
  chankan: 'Robbing a quad',
  first_draw: 'First draw',
};

/** @param {string} text */
const placeholder = (text) => html('div', { class: 'placeholder' }, text);

/**
 * The tiles that the hand could win on: its waits, or any tile of a hand that is complete.
 * @param {Position} position
 * @param {Outlook} outlook
 */
function winningTiles(position, { shanten, useful }) {
  if (handSize(position) === FULL_HAND) return shanten < 0 ? [...new Set(position.hand)] : [];
  if (shanten > 0) return [];
  return readTiles(useful.replace(/5(?=\d*[mps])/g, '50'))
    .filter((tile) => copiesLeft(position, tile) > 0);
}

/**
 * @param {Position} position
 * @param {number} shanten
 */
function whyNoWin(position, shanten) {
  if (shanten > 0) return `This hand is ${shantenName(shanten)}. Only a ready hand can be scored.`;
  return handSize(position) === FULL_HAND
    ? 'This hand is not complete. Take a tile away to score its waits.'
    : 'Every tile that this hand waits on is already in view.';
}

/** @returns {ResultTab} */
export function scoreTab() {
  const frame = new ResultFrame();
  const [menus, conditions, rules, waits] = [row(), html('div'), html('div'), row()];
  fill(frame.controls, menus, conditions,
    html('details', {}, html('summary', {}, 'House rules'), rules), waits);

  /**
   * @param {Desk} desk
   * @param {AbortSignal} signal
   */
  async function answer(desk, signal) {
    const { position } = desk;
    const outlook = await post('mahjong/shanten', { hand: writeHand(position) }, signal);
    const tiles = winningTiles(position, outlook);
    const win = tiles.includes(desk.settings.win) ? desk.settings.win : tiles[0];
    fill(waits, win && html('div', { class: 'waits' }, html('span', {}, 'Winning tile'),
      tiles.map((tile) => tileButton(`Win on ${tileName(tile)}`,
        { 'aria-pressed': tile === win, onclick: () => desk.set('win', tile) },
        tilePicture(tile, desk.dora)))));
    if (!win) return placeholder(whyNoWin(position, outlook.shanten));
    const before = handSize(position) === FULL_HAND ? withoutTile(position, 'hand', win) : position;
    const score = await post('mahjong/score', {
      ...writePosition(before),
      discards: undefined,
      win,
      ...settingFields(desk, ['seat', 'round', 'counters', 'sticks'], { ...CONDITIONS, ...RULES }),
    }, signal);
    if (score.verdict === 'won') return scoreSheet(score, desk.dora);
    return placeholder(`${capitalised(score.message)}.`);
  }

  /** @param {Desk} desk */
  function show(desk) {
    fill(menus, windMenus(desk),
      settingMenu(desk, 'counters', 'Counters', [['', '0'], ...oneTo(8)]),
      settingMenu(desk, 'sticks', 'Riichi sticks', [['', '0'], ...oneTo(8)]));
    fill(conditions, flagChips(desk, CONDITIONS));
    fill(rules, flagChips(desk, RULES));
    const missing = FULL_HAND - 1 - handSize(desk.position);
    if (missing <= 0) return frame.ask('Scoring', (signal) => answer(desk, signal));
    fill(waits);
    frame.say(`Add ${counted(missing, 'more tile')} to make a ready hand.`);
  }

  return { root: frame.root, show, stop: frame.stop };
}
