// The daily game, the gentle deal and the ladder of bots.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { greediest } from '../harness/astralida.js';
import { PASSWORD, api, audit, open, screenshots, stage } from '../harness/index.js';

const { visitor, member } = stage(['--test-clock']);
const DAY = 24 * 60 * 60;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** The table that the page is at, as the API gives it. */
async function tableAt(page) {
  await page.waitForURL(/\/tables\/\w+$/);
  return api(page, 'GET', new URL(page.url()).pathname);
}

/** Plays a game against a bot to its end, through the API. */
async function playOut(page, id, choose = greediest) {
  for (;;) {
    const view = await api(page, 'GET', `/tables/${id}?legal=true`);
    if (view.status === 'over') return view;
    if (view.to_move === view.you) await api(page, 'POST', `/tables/${id}/moves`, { version: view.version, ...choose(view.legal) });
    else await sleep(20);
  }
}

/** Moves the site's clock to a minute after the next midnight. */
async function nextDay(page) {
  const { id } = await api(page, 'POST', '/tables', { game: 'astralida', seats: 2, turn_limit: 'none', bots: ['novice'] });
  const started = Date.parse((await api(page, 'GET', `/tables/${id}/record`)).played.started);
  const seconds = DAY - (Math.floor(started / 1000) % DAY) + 60;
  await page.request.post('/test/clock', { data: { seconds } });
}

test('a stranger plays the daily game, shares it, and is ranked on signing up', async () => {
  const rival = await member('Hypatia');
  await nextDay(rival);
  await playOut(rival, (await api(rival, 'POST', '/daily')).id, (legal) => legal[0]);

  const page = await visitor({ permissions: ['clipboard-read', 'clipboard-write'] });
  await open(page, '/daily');
  await audit(page);
  await screenshots(page, 'daily-before');
  await press(page, 'Play today’s game');
  const { id, options } = await tableAt(page);
  await playOut(page, id);

  await open(page, '/daily');
  await page.getByText('Sign up to take place 1').waitFor();
  await audit(page);
  await screenshots(page, 'daily-after');
  await press(page, 'Copy');
  await page.getByText('Copied.').waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^Astralida, .*\n[★☆]{9}\n.*\nhttp.*\/daily$/);

  await api(page, 'POST', '/accounts', { name: 'Ada', password: PASSWORD });
  await open(page, '/daily');
  await page.getByText('Your place: 1 of 2.').waitFor();
  assert.equal(await page.getByRole('link', { name: 'See the game' }).count(), 0);

  await nextDay(rival);
  await open(rival, `/daily/${options.sky}`);
  await screenshots(rival, 'daily-past');
  await rival.getByRole('link', { name: 'See the game' }).first().click();
  await rival.waitForURL(`**/tables/${id}/review`);
  await rival.getByText('dice match the game’s seed').waitFor();
});

test('a past day is played from the archive with no JavaScript', async () => {
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto('/daily');
  await page.locator('.daily-archive a').last().click();
  const date = page.url().slice(-10);
  await press(page, 'Play it for practice');
  const { kind, options } = await tableAt(page);
  assert.deepEqual([kind, options.sky], ['practice', date]);
});

test('a newcomer gets a gentle deal, and a win leads to the next rung', async () => {
  const page = await member('Boris');
  const deals = [];
  for (let game = 0; game < 4; game++) {
    await open(page, '/ladder');
    await press(page, 'Play Selene');
    const { id, options } = await tableAt(page);
    deals.push(options.deal);
    await playOut(page, id);
  }
  assert.deepEqual(deals, ['gentle', 'gentle', 'gentle', undefined]);

  await open(page, '/ladder');
  await page.locator('[aria-current="step"]').getByRole('heading', { name: 'Kronos the Hoarder' }).waitFor();
  await audit(page);
  await screenshots(page, 'ladder');
  await press(page, 'Play Kronos');
  assert.ok((await tableAt(page)).players.some((player) => player.bot === 'hoarder'));

  await open(page, '/players/Boris');
  await page.getByRole('heading', { name: 'Selene the Novice' }).waitFor();
  await screenshots(page, 'ladder-profile');
});

test('the form offers a gentle deal, and the table says that it was chosen', async () => {
  const page = await visitor();
  await open(page, '/new/astralida?with=bots');
  await page.locator('.new-table summary').click();
  await page.getByRole('checkbox', { name: 'Gentle deal' }).check();
  await screenshots(page, 'gentle-form');
  await press(page, 'Create the table');
  assert.equal((await tableAt(page)).options.deal, 'gentle');
  await page.getByText('Gentle deal, chosen by the site').first().waitFor({ state: 'attached' });
});

test('the pages fit a narrow phone in every language', async () => {
  for (const locale of ['en', 'ru', 'fr']) {
    const page = await member(`Reader ${locale}`, { locale, viewport: { width: 320, height: 640 } });
    await playOut(page, (await api(page, 'POST', '/daily')).id);
    for (const path of ['daily', 'ladder']) {
      await open(page, `/${path}`);
      await audit(page, { axe: false });
      if (locale !== 'en') await screenshots(page, `${path}-${locale}`);
    }
  }
});
