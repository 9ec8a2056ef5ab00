import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playUntil, startGame } from '../harness/astralida.js';
import { api, audit, open, screenshots, stage } from '../harness/index.js';
import { Site } from '../harness/site.js';

const { visitor, member } = stage();

test('a visitor finds all hundred cards in the triangle and in the gallery, and can read one', async () => {
  const page = await visitor();
  await open(page, '/cards');
  const links = await page.locator('.album-triangle a').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  assert.equal(new Set(links).size, 100);
  assert.equal(await page.locator('.missing').count(), 0);
  await screenshots(page, 'album');

  await page.getByRole('link', { name: 'Gallery' }).click();
  await page.getByRole('link', { name: 'Saturn', exact: true }).click();
  await page.waitForURL(/only=saturn/);
  assert.equal(await page.locator('.gallery > li').count(), 19);
  await screenshots(page, 'gallery');

  await page.getByRole('link', { name: 'The Keeper of Time' }).click();
  await page.getByRole('heading', { name: 'The Keeper of Time' }).waitFor();
  await page.locator('.card-page img').evaluate((picture) => picture.decode());
  await screenshots(page, 'card');
});

test('the album of whoever won a card tells in which game and round, and nobody else’s does', async () => {
  const players = [await member('Ada'), await member('Boris')];
  const game = await startGame(players, { rounds: 36 });
  const { page, view, turn } = await playUntil(game, (turn) => turn.work);
  const { summary } = await api(page, 'POST', `${game.path}/moves`, { version: view.version, ...turn });
  const [card] = summary.seats[view.you].cards;

  await open(page, '/cards');
  await page.getByText('You have 1 of the 90 aspect cards').waitFor();
  assert.equal(await page.locator('.missing').count(), 89);
  assert.equal(await page.getByRole('link', { name: 'Won once' }).getAttribute('href'), `/cards/${card}`);
  await screenshots(page, 'album-begun');
  await audit(page);

  await open(page, '/cards?view=gallery&only=won');
  assert.equal(await page.locator('.gallery > li').count(), 1);
  const first = page.getByRole('link', { name: new RegExp(`^First on \\d+ \\w+ \\d{4}, in round ${view.summary.round} of this game`) });
  await screenshots(page, 'album-won');
  await first.click();
  await page.waitForURL(game.path);
  const { events } = await api(page, 'GET', `${game.path}/record`);
  await api(page, 'POST', `${game.path}/resign`, {});
  await open(page, '/cards?view=gallery&only=won');
  await first.click();
  await page.waitForURL(`${game.path}/review?at=${events.findLastIndex((event) => event.work) + 1}`);

  const other = players.find((player) => player !== page);
  await open(other, '/cards');
  await other.getByText('You have won none yet').waitFor();
});

test('a card’s preview is a PNG, whose link is absolute only under a public address', async (t) => {
  const published = await new Site(['--public-url', 'https://astralida.example']).start();
  t.after(() => published.remove());
  const page = await visitor();
  const image = async (site) => {
    await page.goto(`${site}/cards/mars-jupiter-harmonious`);
    return page.locator('meta[property="og:image"]').getAttribute('content');
  };
  const path = '/cards/art/mars-jupiter-harmonious.png';
  assert.equal(await image(''), path);
  assert.equal(await image(published.url), `https://astralida.example${path}`);

  const png = await (await page.request.get(path, { timeout: 120_000 })).body();
  assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ['PNG', 1200, 630]);
});

test('cards, pictures, entries and lessons that do not exist are not found', async () => {
  const { request } = await visitor();
  const paths = ['/cards/mars-mars-tense', '/cards/art/vulcan.svg', '/cards/art/back.png', '/glossary/houses/13', '/glossary/signs/trine', '/learn/flying'];
  for (const path of paths) assert.equal((await request.get(path)).status(), 404, path);
});
