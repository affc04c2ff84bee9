// Starts the built server and a real Chromium, and watches every page for errors.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TESSERA = join(process.env.TESSERA_BUILD ?? join(ROOT, 'build'), 'tessera');

export const GAME_LOG = readFileSync(join(ROOT, 'tests/cases/connexion/game.log'), 'utf8');

const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What the command prints, to hold the page against. */
export function command(words, input = '') {
  return execFileSync(TESSERA, words, { input, encoding: 'utf8' });
}

/** @param {string} name a button's whole name */
export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** The text of the file that a button downloads. */
export async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

function findChromium() {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium')).find((path) => existsSync(path));
  assert.ok(found, 'chromium is not on PATH');
  return found;
}

export async function launch() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const server = spawn(TESSERA, ['serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => server.kill());
  const [greeting] = await once(server.stdout, 'data');
  const address = String(greeting).match(/http:\S+/)[0];

  /**
   * Runs `steps` on a page of a new profile. Any error in the console fails it, as does a request
   * to another site. `refusals` lets pass the browser's own note of a 400, for tests of bad input.
   */
  async function visit(view, steps, { refusals = false, ...device } = {}) {
    const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', ...device });
    const page = await context.newPage();
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('console', (message) => {
      const expected = refusals && message.text().includes('status of 400');
      if (message.type() === 'error' && !expected) problems.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.url().startsWith(address)) problems.push(`requested ${request.url()}`);
    });
    try {
      await page.goto(`${address}#/${view}`);
      await steps(page);
    } finally {
      await context.close();
      assert.deepEqual(problems, []);
    }
  }

  async function close() {
    await browser.close();
    server.kill();
  }

  return { visit, close };
}
