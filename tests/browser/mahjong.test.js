import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { command, launch, PHONE, press } from './harness.js';

const site = await launch();
after(site.close);

const handText = (page) => page.getByRole('textbox', { name: 'Hand' });
const headline = (page, name) => page.getByRole('heading', { name }).waitFor();

test('discard advice for a typed hand is the command’s, and its address shares it', () =>
  site.visit('mahjong?draws=2', async (page) => {
    await handText(page).fill('123m 456p 789s 東東 23s C');
    await headline(page, 'Discard the red dragon, with riichi');
    const { discards } = JSON.parse(command(
      ['mahjong', 'advise', '123m456p23789s117z', '--draws', '2', '--json']));
    const rows = page.locator('.discards tbody tr');
    assert.equal(await rows.count(), discards.length);
    assert.equal(await rows.first().locator('[data-label=Win]').textContent(),
      `${(100 * discards[0].win).toFixed(1)}%`);
    await page.locator('.win-chart svg').first().waitFor();

    const shared = page.url();
    await page.goto('about:blank');
    await page.goto(shared);
    await press(page, 'Discard red dragon');
    await headline(page, /^Ready, /);
    assert.equal(await page.getByLabel('Your discards').inputValue(), '7z');
  }));

test('a hand is built by clicking, and its win is scored', () =>
  site.visit('mahjong?tab=score&seat=S', async (page) => {
    await press(page, 'Pon');
    await press(page, 'Add red dragon');
    for (const rank of [1, 2, 3, 4, 5, 6, 7, 8, 9]) await press(page, `Add ${rank} of circles`);
    await press(page, 'Add north');
    assert.equal(await handText(page).inputValue(), '123456789p4z [777z]');
    await headline(page, '4 han 30 fu');
    assert.equal(await page.locator('.points').textContent(), '7,700');
  }));

test('the target hands are the command’s', () =>
  site.visit('mahjong?tab=targets&seen=19m19p&dora=456s', async (page) => {
    const { hands } = JSON.parse(command(
      ['mahjong', 'targets', '--seen', '19m19p', '--dora', '456s', '--json']));
    await page.getByText(hands[0].score.toLocaleString('en')).first().waitFor();
  }));

test('an error appears beside the input at fault', () =>
  site.visit('mahjong?hand=1111m', async (page) => {
    const seen = page.getByLabel('Other tiles seen');
    await seen.fill('1m');
    const fault = page.locator(`#${await seen.getAttribute('aria-describedby')}`);
    await fault.getByText(/fifth/i).waitFor();
    await seen.fill('2m');
    await page.locator('#zone-seen[aria-invalid=false]').waitFor();
  }, { refusals: true }));

test('an old request is dropped for a newer one', () =>
  site.visit('mahjong?draws=1', async (page) => {
    await page.route('**/mahjong/advise', () => {}, { times: 1 });
    const [old] = await Promise.all([
      page.waitForRequest('**/mahjong/advise'), handText(page).fill('123m456p23789s117z')]);
    await Promise.all([
      page.waitForEvent('requestfailed', (request) => request === old),
      handText(page).fill('123m456p23789s116z')]);
    await headline(page, /^Discard the green dragon/);
  }));

test('a long search can be stopped', () =>
  site.visit('mahjong?hand=147m258p369s12345z&time=20000', async (page) => {
    await page.locator('progress[value]').waitFor();
    await press(page, 'Stop');
    await page.getByRole('button', { name: 'Try again' }).waitFor();
  }));

test('either contest problem’s input gives the command’s answers', () =>
  site.visit('contest', async (page) => {
    for (const [game, job, cases] of [['mahjong', 'dora', '3'], ['connexion', 'score', '4']]) {
      const input = command([game, 'generate', '--cases', cases]);
      await page.getByRole('textbox', { name: 'Input' }).fill(input);
      await headline(page, `${cases} cases`);
      assert.equal(await page.locator('.output').textContent(), command([game, job], input));
    }
  }));

test('no view is wider than a phone', async () => {
  const landmarks = {
    play: '.piece-button', review: '.intake', setup: '.brushes', contest: '.contest',
    'mahjong?hand=34678m2406p2357s7z&draws=2': '.discards',
  };
  for (const [view, landmark] of Object.entries(landmarks)) {
    await site.visit(view, async (page) => {
      await page.locator(landmark).first().waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width, view);
    }, { ...PHONE, colorScheme: 'dark' });
  }
});
