// Which tile to discard, and why.
import { post } from '../lib/api.js';
import { fill, html } from '../lib/dom.js';
import { counted, percent } from '../lib/format.js';
import { note, row } from '../ui/controls.js';
import { discardTable, shantenName } from './discard_table.js';
import { FULL_HAND, handSize, writePosition } from './position.js';
import { ResultFrame } from './result_frame.js';
import { flagChips, oneTo, RULES, settingFields, settingMenu, windMenus } from './settings.js';
import { illustrated, tileName, tilePicture } from './tiles.js';
import { winChart } from './win_chart.js';

const CHARTED = 3;
const FLAGS = { no_red_fives: 'No red fives', no_ura: 'No ura dora', ...RULES };

/**
 * @param {Advice} advice
 * @param {Choice} best
 * @param {Desk} desk
 */
function verdict(advice, best, desk) {
  const chance = `${percent(best.win, 1)} to win in ${counted(advice.draws, 'draw')}`;
  if (!best.tile) {
    return html('div', { class: 'verdict' }, html('div', {},
      html('h3', {}, `${shantenName(best.shanten)}, ${chance}`),
      html('p', {}, 'Click a useful tile to draw it, or add any other.')));
  }
  const advised = `Discard the ${tileName(best.tile)}${best.riichi ? ', with riichi' : ''}`;
  return html('div', { class: 'verdict' }, tilePicture(best.tile, desk.dora), html('div', {},
    html('h3', {}, advice.shanten < 0 ? 'This hand is already complete' : advised),
    html('p', {}, advice.shanten < 0 && 'The Score tab values it. To play on instead: ',
      illustrated(advice.reason))));
}

/**
 * @param {Advice} advice
 * @param {Desk} desk
 */
function adviceAnswer(advice, desk) {
  const choices = advice.discards.length ? advice.discards : [advice];
  const chart = html('div', { class: 'win-chart' });
  const chartWith = (/** @type {Choice} */ pointed) =>
    fill(chart, winChart([...new Set([...choices.slice(0, CHARTED), pointed])], advice.draws));
  chartWith(choices[0]);
  return [
    verdict(advice, choices[0], desk),
    advice.draws > 0 && chart,
    discardTable(choices, advice, desk, chartWith),
    note(choices[0].tile && 'Click a discard to play it. ',
      `Wins are self-drawn, from ${advice.unseen} unseen tiles, with no calls and no defence.`,
      advice.narrowed && ' The search was narrowed to fit its time, so the figures are low.'),
  ];
}

/** @returns {ResultTab} */
export function adviceTab() {
  const frame = new ResultFrame();
  const menus = row();
  const rules = html('div');
  fill(frame.controls, menus, html('details', {}, html('summary', {}, 'House rules'), rules));

  /** @param {Desk} desk */
  function show(desk) {
    fill(menus,
      settingMenu(desk, 'payoff', 'Play for',
        [['', 'Riichi points'], ['win', 'Any win'], ['dora', 'Dora score']]),
      settingMenu(desk, 'draws', 'Draws left', [['', 'Auto'], ...oneTo(18)]),
      windMenus(desk),
      settingMenu(desk, 'time', 'Think for',
        [['200', '0.2 s'], ['', '1 s'], ['5000', '5 s'], ['20000', '20 s']]));
    fill(rules, flagChips(desk, FLAGS));
    const missing = FULL_HAND - 1 - handSize(desk.position);
    if (missing > 0) {
      frame.say(`Add ${counted(missing, 'more tile')} to see the hand’s chances, ` +
        'and a fourteenth to rank its discards.');
      return;
    }
    const fields = {
      ...writePosition(desk.position),
      ura: undefined,
      ...settingFields(desk, ['payoff', 'draws', 'seat', 'round', 'time'], FLAGS),
    };
    frame.ask('Searching', async (signal, onProgress) =>
      adviceAnswer(await post('mahjong/advise', fields, signal, onProgress), desk));
  }

  return { root: frame.root, show, stop: frame.stop };
}
