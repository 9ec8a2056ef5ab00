import assert from 'node:assert/strict';
import { test } from 'node:test';
import { greediest, startGame, toMove } from '../harness/astralida.js';
import { PASSWORD, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';

const { visitor, member } = stage();

/**
 * Plays a table against a bot to its end through the API, while its page stays open.
 * @param {import('playwright-core').Page} page
 * @param {string} path
 */
async function playOut(page, path) {
  for (;;) {
    const view = await api(page, 'GET', `${path}?legal=true`);
    if (view.status === 'over') return view;
    if (view.to_move !== view.you) await page.waitForTimeout(50);
    else await api(page, 'POST', `${path}/moves`, { version: view.version, ...greediest(view.legal) });
  }
}

test("a guest's first game ends with why, their cards, the deciding turn and a next step, with no reload", async () => {
  const page = await visitor();
  await page.goto('/learn/play');
  await page.locator('main form button').click();
  await page.waitForURL(/\/tables\//);
  await hydrated(page);
  const path = new URL(page.url()).pathname;
  await page.evaluate(() => document.body.toggleAttribute('data-first-load'));
  const { you, summary } = await playOut(page, path);

  await page.locator('.ending-luck').waitFor();
  assert.equal(await page.locator('[data-first-load]').count(), 1);
  const cards = summary.seats[you].cards.length;
  assert.match(await page.locator('.ending h2').innerText(), summary.winners.includes(you) ? /you win/i : /to your/);
  assert.equal(await page.locator('.ending-cards li.new').count(), cards);
  assert.equal(await page.locator('.ending-album b').innerText(), `${cards}/90`);
  assert.equal(await page.locator('.ending .primary').count(), 1);
  if (summary.winners.includes(you)) assert.match(await page.locator('.ending .primary').innerText(), /^Next opponent/);
  await screenshots(page, 'ending');
  await audit(page);

  const { deciding_turn } = await api(page, 'GET', `${path}/ending`);
  await page.getByRole('link', { name: 'See this turn' }).click();
  await page.locator(`.review-moves [data-at="${deciding_turn.event + 1}"][aria-current]`).waitFor();

  await open(page, path);
  await page.getByRole('link', { name: 'Sign up to keep them' }).click();
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign up' }).click();
  await page.waitForURL(path);
  assert.equal(await page.locator('.ending-cards li.new').count(), cards);
  assert.equal(await page.getByRole('link', { name: 'Sign up to keep them' }).count(), 0);
  await page.locator('.ending .primary').click();
  await page.waitForURL((url) => url.pathname !== path);
});

test('a loser is sent to the cards that they missed, and everybody reads the ending in their own language', async () => {
  const players = [await member('Boris', { locale: 'ru' }), await member('Chloé', { locale: 'fr', javaScriptEnabled: false })];
  const game = await startGame(players, { rounds: 24, public: true });
  for (let turn = 0; turn < 48; turn++) {
    const { page, view } = await toMove(game);
    const chosen = page === players[0] ? view.legal[0] : greediest(view.legal);
    await api(page, 'POST', `${game.path}/moves`, { version: view.version, ...chosen });
  }
  await open(players[0], game.path);
  await players[0].locator('.ending-luck').waitFor();
  assert.match(await players[0].locator('.ending h2').innerText(), /Побеждает .Chloé.: \d+ карт.?, а у вас 0/);
  assert.match(String(await players[0].locator('.ending .primary').getAttribute('href')), /\/puzzles\/\d+$/);
  await screenshots(players[0], 'ending-lost-ru');
  await audit(players[0], { axe: false });

  await players[1].goto(game.path);
  assert.match(await players[1].locator('.ending h2').innerText(), /^Vous gagnez, avec \d+ cartes? contre 0/);
  await screenshots(players[1], 'ending-won-fr');

  const spectator = await visitor();
  await open(spectator, game.path);
  await spectator.getByRole('button', { name: 'Play a game yourself' }).waitFor();
  await spectator.goto(String(await spectator.locator('meta[property="og:image"]').getAttribute('content')));
  await screenshots(spectator, 'ending-picture');
});
