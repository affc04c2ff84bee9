import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { command, downloadFrom, GAME_LOG, launch, PHONE, press } from './harness.js';

const site = await launch();
after(site.close);

const gameOf = (log) => JSON.parse(command(['connexion', 'game', '--json'], log));
const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
const turnOf = (page, number) => page.getByText(`Move ${number} ·`).waitFor();
const shownLog = (page) => downloadFrom(page, page.getByRole('button', { name: 'Log' }));

async function shownScores(page) {
  const score = async (seat) => Number(await page.locator(`.score.${seat}`).textContent());
  return { first: await score('first'), second: await score('second') };
}

async function startGame(page, opponent, seat) {
  await press(page, 'New game');
  await page.getByRole('radio', { name: opponent }).check();
  if (seat) await press(page, seat);
  await Promise.all([page.waitForResponse('**/connexion/game'), press(page, 'Start')]);
}

async function openReview(page, log) {
  await page.getByLabel('Depth').selectOption('Quick');
  await page.getByLabel('Contest log').fill(log);
  await press(page, 'Review');
}

test('a whole game against the engine, from the second seat', () =>
  site.visit('play', async (page) => {
    await turnOf(page, 1);
    await startGame(page, 'Casual', 'Second: colours');
    for (let number = 2; number <= 64; number += 2) {
      await turnOf(page, number);
      await page.locator('.cell.open').first().click();
    }
    await page.getByRole('heading', { name: /^(You (win|lose)|Game over)$/ }).waitFor();
    const game = gameOf(await shownLog(page));
    assert.deepEqual([game.ply, game.names.second], [64, 'You']);
    assert.deepEqual(await shownScores(page), game.scores);
  }));

test('two people play by keyboard, with undo, a hint and a reload', () =>
  site.visit('play', async (page) => {
    await turnOf(page, 1);
    await startGame(page, 'Another person');
    await page.getByRole('heading', { name: 'First to play' }).waitFor();
    const third = await page.locator('.first .piece-button').nth(2).getAttribute('aria-label');
    for (const key of ['3', 'b', 'Enter']) await page.keyboard.press(key);
    await turnOf(page, 2);
    for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await turnOf(page, 3);
    await page.keyboard.press('u');
    await turnOf(page, 2);

    await page.reload();
    await turnOf(page, 2);
    assert.deepEqual(gameOf(await shownLog(page)).board, { 'c4+': third });
    await press(page, 'Hint');
    await page.locator('.mark.best', { hasText: 'Hint' }).waitFor();
  }));

test('pointing at a cell shows what the move would score for each side', () =>
  site.visit('review', async (page) => {
    const log = GAME_LOG.split('\n').slice(0, 24).join('\n');
    await openReview(page, log);
    await turnOf(page, 21);
    const { hands, legal } = gameOf(log);
    const move = legal.find(({ tile, gains }) =>
      tile === hands.first[1] && gains.first !== gains.second);
    await page.keyboard.press('2');
    await cell(page, move.cell).hover();
    assert.deepEqual(await page.locator('.bubble-line b').allTextContents(),
      [`+${move.gains.first}`, `+${move.gains.second}`]);
  }));

test('a review finds the mistakes, tries another line, and is saved', () =>
  site.visit('review', async (page) => {
    await openReview(page, GAME_LOG);
    await page.getByText(/^\d+ of 32$/).nth(1).waitFor({ timeout: 120_000 });
    const button = page.getByTitle('Download the review');
    const review = JSON.parse(await downloadFrom(page, button));
    assert.ok(review.complete);
    assert.match(command(['connexion', 'review'], JSON.stringify(review)), /192/);

    const first = Math.min(...review.mistakes);
    await press(page, 'Next mistake');
    await page.getByRole('heading', { name: new RegExp(`^${first}\\. `) }).waitFor();
    await press(page, 'Try again');
    await turnOf(page, first);
    await page.locator('button.candidate').first().waitFor();
    await page.getByRole('img', { name: /^Chance to win: / }).waitFor();
    await page.locator('.cell.open').first().click();
    await page.getByText(`another line from move ${first}.`).waitFor();
    assert.deepEqual(gameOf(await shownLog(page)).scores, { first: 192, second: 218 });
  }));

test('a dropped log opens, and the names in it stay text', () =>
  site.visit('mahjong', async (page) => {
    const name = '<img src=x onerror=alert(1)>';
    const dataTransfer = await page.evaluateHandle((log) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([log], 'game.log'));
      return transfer;
    }, `\uFEFF${GAME_LOG.replace('./bot-a', name).replaceAll('\n', '\r\n')}`);
    await page.dispatchEvent('body', 'drop', { dataTransfer });
    assert.equal(await page.locator('.first .player-name').textContent(), name);
    assert.equal(await page.locator('main img').count(), 0);

    const card = page.getByRole('region', { name: 'Review' });
    await card.getByRole('button', { name: 'Stop' }).click();
    await card.getByRole('button', { name: 'Resume' }).waitFor();
  }));

test('a bad log is refused beside its text, by its line', () =>
  site.visit('review', async (page) => {
    await openReview(page, GAME_LOG.replace('SECOND e2+', 'SECOND e5-'));
    await page.locator('.intake .fault', { hasText: /^Line 6, column 8: / }).waitFor();
  }, { refusals: true }));

test('a board is set up by hand and scored', () =>
  site.visit('setup', async (page) => {
    await press(page, 'R4');
    await cell(page, 'c5-').click();
    await press(page, 'R1');
    await cell(page, 'c5+').click();
    await page.locator('.score.second', { hasText: '4' }).waitFor();
    await page.reload();
    await page.locator('.score.second', { hasText: '4' }).waitFor();
    assert.deepEqual(await shownScores(page), { first: 2, second: 4 });
  }));

test('on a phone, a first tap looks and a second plays', () =>
  site.visit('play', async (page) => {
    await turnOf(page, 1);
    await cell(page, 'b2-').tap();
    await page.getByText('Tap again to place').waitFor();
    await cell(page, 'b2-').tap();
    await turnOf(page, 3);
  }, PHONE));
