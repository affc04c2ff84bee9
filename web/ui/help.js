import { html } from '../lib/dom.js';
import { iconButton, showDialog } from './controls.js';

const connexionKeys = [
  ['1 – 5', 'Choose a tile from the hand'],
  ['B', 'Go to the board: the arrows move, Enter places, Esc leaves'],
  ['← →', 'Step through the game; Home and End go to its ends'],
  ['U H', 'Undo; hint'],
  ['A', 'Turn the analysis on or off'],
  ['N P', 'Next and previous mistake, in a review'],
];

const notation = [
  ['123m456p789s', 'Characters, circles and bamboo; 0 is a red five'],
  ['1234z 567z', 'East, south, west, north; white, green, red'],
  ['[345m] (2222p)', 'A called meld; a concealed quad'],
];

/** @param {string[][]} entries */
function glossary(entries) {
  return html('dl', { class: 'glossary' }, entries.map(([keys, meaning]) => [
    html('dt', {}, keys.split(/ (?!–)(?<!– )/).map((key) => html('kbd', {}, key))),
    html('dd', {}, meaning),
  ]));
}

export function helpButton() {
  return iconButton('help', 'Rules and keys', () => showDialog('Rules and keys',
    html('h3', {}, 'Connexion'),
    html('p', {}, 'Take turns to put a tile from your hand on any empty cell, until all 64 are ' +
      'full. First scores for groups of one symbol, joined by dark tracks. Second scores for ' +
      'groups of one colour, which fuse into slabs. A group is worth its size squared, whoever ' +
      'placed its tiles, and the higher score wins.'),
    glossary(connexionKeys),
    html('h3', {}, 'Mahjong'),
    html('p', {}, 'Click tiles to add them, and click them again to take them away. Or type: ' +
      'honour letters, kanji and Unicode tiles are read as well as these.'),
    glossary(notation)));
}
