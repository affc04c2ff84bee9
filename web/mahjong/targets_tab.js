// The winning hands most worth aiming for.
import { post } from '../lib/api.js';
import { fill, html } from '../lib/dom.js';
import { note, row } from '../ui/controls.js';
import { writeTiles } from './mpsz.js';
import { ResultFrame } from './result_frame.js';
import { settingFields, settingMenu } from './settings.js';
import { targetHand } from './target_hand.js';

/** @returns {ResultTab} */
export function targetsTab() {
  const frame = new ResultFrame();

  /** @param {Desk} desk */
  function show(desk) {
    fill(frame.controls, row(
      settingMenu(desk, 'form', 'Form', [['', 'Any'], ['regular', 'Four groups and a pair'],
        ['seven_pairs', 'Seven pairs'], ['thirteen_orphans', 'Thirteen orphans']]),
      settingMenu(desk, 'top', 'Show', [['', 'Top 10'], ['30', 'Top 30'], ['100', 'Top 100']])));
    const { seen, discards, dora, indicators } = desk.position;
    const fields = {
      seen: writeTiles([...seen, ...discards]),
      dora: writeTiles(dora),
      indicators: writeTiles(indicators),
      ...settingFields(desk, ['form', 'top']),
    };
    frame.ask('Ranking', async (signal) => {
      const { hands } = await post('mahjong/targets', fields, signal);
      if (hands.length === 0) {
        return html('div', { class: 'placeholder' }, 'No such hand can be made from what is left.');
      }
      return [
        html('div', {}, hands.map((hand, index) => targetHand(hand, index + 1))),
        note('A hand scores the ways to draw it from the tiles not on the table, doubled for ' +
          'each dora. Your own hand plays no part. Open a row to see each tile’s share.'),
      ];
    });
  }

  return { root: frame.root, show, stop: frame.stop };
}
