// Shows the view that the address names, and passes it the page's keys, drops and pastes.
import { playView } from './connexion/play_view.js';
import { reviewView } from './connexion/review_view.js';
import { setupView } from './connexion/setup_view.js';
import { contestView } from './contest/view.js';
import { readAddress } from './lib/address.js';
import { mahjongView } from './mahjong/view.js';
import { helpButton } from './ui/help.js';
import { themeButton } from './ui/theme.js';

/** @type {Record<string, () => View>} */
const makers = {
  play: playView,
  review: reviewView,
  setup: setupView,
  mahjong: mahjongView,
  contest: contestView,
};
/** @type {Map<string, View>} */
const views = new Map();
/** @type {View | undefined} */
let current;

/** @param {string} name */
function viewNamed(name) {
  const view = views.get(name) ?? makers[name]();
  views.set(name, view);
  return view;
}

function showAddress() {
  const address = readAddress();
  const name = Object.hasOwn(makers, address.view) ? address.view : 'play';
  current?.leave();
  current = viewNamed(name);
  document.querySelector('main')?.replaceChildren(current.root);
  document.title = `${current.title} · Tessera`;
  for (const link of document.querySelectorAll('nav a')) {
    link.ariaCurrent = link.getAttribute('href') === `#/${name}` ? 'page' : null;
  }
  current.enter(address.query);
}

/** @param {Event} event */
function isForControl({ target }) {
  const typed = 'textarea, select, dialog, input:not([type=checkbox])';
  return target instanceof Element && target.closest(typed) !== null;
}

/** A view that takes no files leaves them to the review, since they are likeliest to be logs. */
function receiver() {
  if (!current?.receive) {
    history.pushState(null, '', '#/review');
    showAddress();
  }
  return current;
}

addEventListener('hashchange', showAddress);
addEventListener('keydown', (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = isForControl(event) ? undefined : current?.keys?.[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text/plain');
  if (text && !isForControl(event)) current?.receive?.(text);
});
addEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  document.body.classList.add('dropping');
});
addEventListener('dragleave', () => document.body.classList.remove('dropping'));
addEventListener('drop', (event) => {
  document.body.classList.remove('dropping');
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  receiver()?.receive?.(file);
});

document.querySelector('.masthead-tools')?.append(helpButton(), themeButton());
showAddress();
