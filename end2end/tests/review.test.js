import assert from 'node:assert/strict';
import { test } from 'node:test';
import { api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';

const { visitor, member, expectComplaint } = stage();

/** Plays a rated game to its end. The host takes every card in reach, and the other player never takes one. */
async function play(host, other, rounds) {
  let view = await api(host, 'POST', '/tables', { game: 'astralida', seats: 2, rounds, rated: true, public: true });
  const table = `/tables/${view.id}`;
  view = await api(other, 'POST', `${table}/join`, { invite: view.invite });
  const pages = view.you === 0 ? [other, host] : [host, other];
  while (view.status === 'playing') {
    const mover = pages[view.to_move];
    const { legal, version } = await api(mover, 'GET', `${table}?legal=true`);
    const turn = legal.find(({ work }) => Boolean(work) === (mover === host)) ?? legal[0];
    view = await api(mover, 'POST', `${table}/moves`, { version, ...turn });
  }
  return table;
}

/** Opens the review, waits out the analysis, and gives the first position that follows a turn with a better one. */
async function analyse(page, table) {
  await page.goto(`${table}/review`);
  await page.locator('.review-luck').waitFor();
  await hydrated(page);
  const { steps } = await api(page, 'GET', `${table}/analysis`);
  return steps.findIndex((step) => step.better) + 1;
}

const reaches = (page, query) => page.waitForURL((url) => url.search === query);

test('a review is stepped, scrubbed and played, shows a better turn, and leads to practice', async () => {
  const [ada, boris] = await Promise.all([member('Ada'), member('Boris')]);
  const table = await play(ada, boris, 12);
  const slip = await analyse(ada, table);
  await ada.getByText('All 36 dice match').waitFor();

  await ada.keyboard.press('End');
  await ada.keyboard.press('ArrowLeft');
  await reaches(ada, '?at=35');
  await ada.getByRole('slider').fill('4');
  await ada.locator('.review-told').getByText('Round 2').waitFor();
  await ada.getByRole('link', { name: 'Forward' }).click();
  await reaches(ada, '?at=5');
  const chart = await ada.locator('[data-chart=chances] svg').boundingBox();
  await ada.mouse.click(chart.x + chart.width / 2, chart.y + 10);
  await reaches(ada, '?at=18');
  await ada.getByRole('button', { name: 'Play', exact: true }).click();
  await reaches(ada, '?at=20');
  await ada.getByRole('button', { name: 'Pause' }).click();

  await ada.locator(`.review-moves [data-at="${slip}"]`).click();
  await ada.getByRole('link', { name: 'Show it on the wheel' }).click();
  await reaches(ada, `?at=${slip}&better=true`);
  await open(ada, ada.url());
  assert.equal(await ada.locator('.ghost').count(), 2);
  assert.equal(await ada.locator('.review-moves [aria-current]').getAttribute('data-at'), String(slip));
  assert.match(await ada.locator('.review-remark p').innerText(), /would have .* of winning chance/);
  await screenshots(ada, 'review');
  await audit(ada);

  const die = await ada.locator('.review-told .die').getAttribute('aria-label');
  await ada.getByRole('button', { name: 'Try another move' }).click();
  await ada.getByRole('heading', { name: 'Your turn' }).waitFor();
  await hydrated(ada);
  const branch = ada.url();
  await ada.getByRole('button', { name: 'Hint' }).click();
  await ada.getByText('The master would move').waitFor();
  await screenshots(ada, 'practice');
  await audit(ada);
  await ada.getByRole('button', { name: 'Confirm turn' }).click();
  await ada.getByText('The master would move').waitFor({ state: 'detached' });
  await ada.keyboard.press('Escape');
  await ada.getByRole('button', { name: 'Take back' }).click();
  await ada.waitForURL((url) => url.href !== branch);
  assert.equal(await ada.locator('.turn-heading .die').getAttribute('aria-label'), die);
});

test('with no JavaScript, a game is imported, reviewed and tried again with a hint', async () => {
  const [ada, boris] = await Promise.all([member('Chloé'), member('Дарья')]);
  const record = await api(ada, 'GET', `${await play(ada, boris, 8)}/record`);
  const page = await visitor({ javaScriptEnabled: false });

  expectComplaint(/422/);
  await page.goto('/import');
  await page.getByLabel('Or paste').fill(JSON.stringify({ ...record, events: record.events.slice(1) }));
  await page.getByRole('button', { name: 'Import' }).click();
  assert.match(await page.getByRole('alert').innerText(), /Event 0 .* wrong moment/);
  const buffer = Buffer.from(`\ufeff${JSON.stringify(record)}`, 'utf16le');
  await page.getByLabel('A file').setInputFiles({ name: 'game.json', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: 'Import' }).click();

  await page.getByRole('heading', { name: 'Review' }).waitFor();
  while (await page.getByRole('progressbar').count()) await page.getByRole('link', { name: 'Look again' }).click();
  await page.locator('.review-columns [data-at="4"]').click();
  await page.getByRole('link', { name: 'Forward' }).click();
  await reaches(page, '?at=5');
  await page.getByRole('button', { name: 'Try another move' }).click();
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.getByText('The master would move').waitFor();
  await page.getByRole('button', { name: 'Confirm turn' }).click();
  await page.getByText('The master would move').waitFor({ state: 'detached' });
  const { events } = await api(page, 'GET', `${new URL(page.url()).pathname}/record`);
  assert.deepEqual([events[4]?.seat, events[4]?.die], [0, record.events[4].die]);
});

test('the history is searched and exported, and every page suits every language', async () => {
  const [emil, other, third] = await Promise.all(['Emil', 'Wilhelmina Featherstonehaugh', 'Фёдор'].map((name) => member(name)));
  const table = await play(emil, other, 8);
  await play(third, emil, 1);
  await play(emil, third, 1);
  const slip = await analyse(emil, table);

  await open(emil, '/history');
  await emil.getByLabel('Opponent').fill('фёдор');
  await emil.getByRole('button', { name: 'Search' }).click();
  const exported = await emil.getByRole('link', { name: 'Export all the games found' }).getAttribute('href');
  assert.equal(await emil.locator('.history-games > li').count(), 2);
  assert.equal((await (await emil.request.get(exported)).json()).length, 2);

  const pages = { history: '/history', profile: '/players/Emil', leaderboard: '/leaderboard', import: '/import' };
  for (const language of ['English', 'Русский', 'Français']) {
    if (language !== 'English') await Promise.all([emil.waitForEvent('load'), emil.getByRole('button', { name: language }).click()]);
    for (const [name, path] of Object.entries({ ...pages, review: `${table}/review?at=${slip}` })) {
      await open(emil, path);
      await screenshots(emil, `${name}-${await emil.locator('html').getAttribute('lang')}`);
      await audit(emil, { axe: language === 'English' });
    }
  }
});

test('the keys work after any click, a tap on a turn shows the wheel, and playing on keeps your seat', async () => {
  const players = await Promise.all([member('Gaspard'), member('Hélène')]);
  const table = await play(players[0], players[1], 12);
  const page = players[(await api(players[0], 'GET', table)).you === 1 ? 0 : 1];
  const slip = await analyse(page, table);

  await screenshots(page, 'review-start');
  await page.getByRole('slider').click();
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await page.keyboard.press('Home');
  await page.getByRole('radio', { name: 'Cards' }).click();
  await page.keyboard.press('ArrowRight');
  await reaches(page, '?at=1');
  assert.ok(await page.getByRole('radio', { name: 'Cards' }).isChecked());

  await page.setViewportSize({ width: 375, height: 740 });
  await page.locator(`.review-moves [data-at="${slip}"]`).click();
  await page.keyboard.press('Enter');
  await reaches(page, `?at=${slip}&better=true`);
  for (const part of ['.review-board', '.review-remark']) {
    const { y } = await page.locator(part).boundingBox();
    assert.ok(y > -1 && y < 700, `${part} is at ${y}`);
  }

  await page.locator('.review-moves [data-at="4"]').click();
  await page.getByRole('button', { name: 'Play on from here' }).click();
  await page.getByRole('heading', { name: 'Your turn' }).waitFor();
  assert.equal((await api(page, 'GET', new URL(page.url()).pathname)).you, 1);
});

test('a record that stops short is nobody’s seat, and is deleted from its review', async () => {
  const page = await member('Irène');
  const { id } = await api(page, 'POST', '/tables', { game: 'astralida', seats: 9, rounds: 6, bots: Array(8).fill('novice') });
  const record = await api(page, 'GET', `/tables/${id}/record`);
  const [imported] = await api(page, 'POST', '/import', record);

  await open(page, `/tables/${imported.id}`);
  await page.getByText('The record stops here').waitFor();
  assert.equal(await page.locator('.seat-you:visible').count(), 0);
  await screenshots(page, 'imported-table');
  await analyse(page, `/tables/${imported.id}`);
  assert.equal(await page.locator('.review-luck').getByText('0 mistakes').count(), 0);
  await screenshots(page, 'imported-review');
  await audit(page);
  await page.getByRole('button', { name: 'Delete the game' }).click();
  await screenshots(page, 'imported-deleting');
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.getByText('The imported game has been deleted.').waitFor();
  assert.equal(await page.locator('.history-games > li').count(), 0);
});
