// The controls for the choices that stand in the address beside the tiles.
import { html } from '../lib/dom.js';
import { menu, toggle } from '../ui/controls.js';

/** @type {[string, string][]} */
const winds = [['', 'East'], ['S', 'South'], ['W', 'West'], ['N', 'North']];

export const RULES = {
  no_open_tanyao: 'No open tanyao',
  rounded_mangan: 'Rounded mangan',
  double_yakuman: 'Double yakuman',
  no_counted_yakuman: 'No counted yakuman',
};

/**
 * The choice whose value is "" is the server's default.
 * @param {Desk} desk
 * @param {string} name
 * @param {string} label
 * @param {[string, string][]} choices
 */
export function settingMenu(desk, name, label, choices) {
  const chosen = desk.settings[name] ?? '';
  /** @type {[string, string][]} A shared address may hold a value that is not on offer. */
  const extra = choices.some(([value]) => value === chosen) ? [] : [[chosen, chosen]];
  return menu(label, [...choices, ...extra], chosen, (value) => desk.set(name, value));
}

/**
 * @param {number} most
 * @returns {[string, string][]}
 */
export function oneTo(most) {
  return Array.from({ length: most }, (_, i) => [String(i + 1), String(i + 1)]);
}

/** @param {Desk} desk */
export function windMenus(desk) {
  return [settingMenu(desk, 'seat', 'Seat', winds), settingMenu(desk, 'round', 'Round', winds)];
}

/**
 * @param {Desk} desk
 * @param {Record<string, string>} flags each field's label
 */
export function flagChips(desk, flags) {
  return html('div', { class: 'row tight' }, Object.entries(flags).map(([name, label]) =>
    toggle(label, Boolean(desk.settings[name]), (on) => desk.set(name, on ? '1' : ''), 'chip')));
}

/**
 * The settings as a request's fields.
 * @param {Desk} desk
 * @param {string[]} names those with values
 * @param {Record<string, string>} flags
 */
export function settingFields({ settings }, names, flags = {}) {
  return Object.fromEntries([
    ...names.map((name) => [name, settings[name] || null]),
    ...Object.keys(flags).map((name) => [name, Boolean(settings[name])]),
  ]);
}
