// The mahjong screen: a position, kept in the address, and three tabs of results about it.
import { writeAddress } from '../lib/address.js';
import { post } from '../lib/api.js';
import { fill, html } from '../lib/dom.js';
import { pause, Task } from '../lib/task.js';
import { button, copyButton, segments } from '../ui/controls.js';
import { adviceTab } from './advice_tab.js';
import { Editor } from './editor.js';
import { readTiles } from './mpsz.js';
import {
  byZone, randomPosition, readPosition, withoutTile, withTile, writePosition, ZONES,
} from './position.js';
import { scoreTab } from './score_tab.js';
import { targetsTab } from './targets_tab.js';

const TYPING_PAUSE_MS = 250;
const EXAMPLE = 'hand=34678m2406p2357s7z&indicators=1p&draws=12';
const TAB_NAMES = { discards: 'Discards', targets: 'Target hands', score: 'Score' };

/** @returns {View} */
export function mahjongView() {
  const tabs = { discards: adviceTab(), targets: targetsTab(), score: scoreTab() };
  const results = html('section', { class: 'card results', 'aria-label': 'Results' });
  const [tabRow, tabBody] = [html('div', { class: 'tabs' }), html('div')];
  results.append(tabRow, tabBody);

  let position = readPosition({});
  /** @type {Set<Tile>} */
  let dora = new Set();
  /** @type {Record<string, string>} */
  let settings = {};
  let visited = false;

  const editor = new Editor(() => read(TYPING_PAUSE_MS), change, [
    button('Deal', () => change(randomPosition()), { icon: 'shuffle', title: 'A random hand' }),
    button('Clear', () => change(readPosition({})), { icon: 'erase' }),
    copyButton('Copy link', 'link', () => location.href),
  ]);
  const reading = new Task((fault) => {
    editor.showFault(fault);
    results.inert = fault !== null;
  });

  const stopTabs = () => Object.values(tabs).forEach((tab) => tab.stop());
  const keepAddress = () => writeAddress('mahjong', { ...editor.texts, ...settings });

  function showResults() {
    const { tab } = settings;
    const name = tab === 'targets' || tab === 'score' ? tab : 'discards';
    stopTabs();
    fill(tabRow, segments('Results', TAB_NAMES, name, (chosen) => set('tab', chosen)));
    if (tabBody.firstChild !== tabs[name].root) fill(tabBody, tabs[name].root);
    tabs[name].show({ position, dora, settings, set, discard, draw });
  }

  /**
   * Has the server read the texts, and shows what they hold.
   * @param {number} delay
   */
  function read(delay = 0) {
    stopTabs();
    reading.run(async (signal) => {
      await pause(delay, signal);
      keepAddress();
      const reply = await post('mahjong/tiles', editor.texts, signal);
      position = readPosition(reply);
      dora = new Set(readTiles(reply.all_dora));
      editor.show(position, dora);
      showResults();
    });
  }

  /** @param {Position} next shown at once, so that quick clicks build on each other */
  function change(next) {
    position = next;
    editor.texts = writePosition(position);
    editor.show(position, dora);
    read();
  }

  /** @type {Desk['set']} */
  function set(name, value) {
    settings = { ...settings, [name]: value };
    keepAddress();
    showResults();
  }

  /**
   * A turn played on joins the browser's history, so that Back takes it back.
   * @param {Position | null} next
   */
  function playOn(next) {
    if (!next) return;
    history.pushState(null, '', location.href);
    change(next);
  }

  /** @param {Tile} tile */
  function discard(tile) {
    playOn(withTile(withoutTile(position, 'hand', tile), 'discards', tile));
  }

  /** @param {Tile} tile */
  function draw(tile) {
    playOn(withTile(position, 'hand', tile));
    if (Number(settings.draws) > 0) settings.draws = String(Number(settings.draws) - 1);
  }

  /** @param {URLSearchParams} query */
  function enter(query) {
    if (query.size || !visited) {
      const given = query.size ? query : new URLSearchParams(EXAMPLE);
      editor.texts = byZone((zone) => given.get(zone) ?? '');
      for (const zone of ZONES) given.delete(zone);
      settings = Object.fromEntries(given);
    }
    visited = true;
    editor.show(position, dora);
    read();
  }

  return {
    title: 'Mahjong',
    root: html('div', { class: 'mahjong' },
      editor.table, html('div', { class: 'inputs' }, editor.picker, editor.surroundings), results),
    enter,
    leave: () => {
      reading.cancel();
      stopTabs();
    },
  };
}
