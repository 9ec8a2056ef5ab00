// Deadlines as players see them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../harness/astralida.js';
import { api, open, screenshots, stage } from '../harness/index.js';

const { member } = stage(['--test-clock']);
const DAY = 24 * 60 * 60;

const countdown = (page, text) => page.locator('.table-bar').getByRole('timer').filter({ hasText: text }).waitFor();
const skip = (page, seconds) => page.request.post('/test/clock', { data: { seconds }, failOnStatusCode: true });

test('a deadline is shown in the viewer’s time zone, and counts down whatever their clock says', async () => {
  const timeZone = 'Asia/Kathmandu';
  const [far, plain] = [await member('Far', { timezoneId: timeZone, locale: 'en-GB' }), await member('Plain', { javaScriptEnabled: false })];
  const game = await startGame([far, plain], { turn_limit: '1d' });
  const deadline = new Date((await api(far, 'GET', game.path)).players[0].clock.deadline);
  const hour = (timeZone) => deadline.toLocaleTimeString('en-GB', { timeZone, hour: 'numeric', minute: '2-digit' });

  await plain.goto(game.path);
  assert.match(await plain.locator('.table-bar time').innerText(), new RegExp(`${hour('UTC')} UTC$`));

  await far.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() - 1e11;
  });
  await open(far, game.path);
  await far.locator('.table-bar time', { hasText: hour(timeZone) }).waitFor();
  await countdown(far, /^23\sh 5\d\smin$/);
  await skip(far, DAY - 600);
  await open(far, game.path);
  await countdown(far, /^\d:\d\d$/);
  const first = await far.locator('.table-bar').getByRole('timer').innerText();
  await countdown(far, new RegExp(`^(?!${first})\\d:\\d\\d$`));
});

test('an opponent gives more time, and a holiday is seen at the table', async () => {
  const game = await startGame([await member('Slow'), await member('Kind')], { turn_limit: '1d' });
  const [awaited, opponent] = game.pages;
  await Promise.all(game.pages.map((page) => open(page, game.path)));
  assert.equal(await awaited.getByRole('button', { name: 'Give another day' }).count(), 0);
  await opponent.getByRole('button', { name: 'Give another day' }).click();
  await countdown(awaited, /^1 day 23\sh$/);

  await open(awaited, '/account');
  await awaited.getByLabel('Days, from now').fill('10');
  await awaited.getByRole('button', { name: 'Start the holiday' }).click();
  await awaited.getByText('Days left: 20 of 30').waitFor();
  await opponent.getByText('On holiday until').waitFor();
  await countdown(opponent, /^11 days 23\sh$/);
  await Promise.all([screenshots(awaited, 'holiday'), screenshots(opponent, 'table-holiday')]);

  await awaited.getByRole('button', { name: 'Come back now' }).click();
  await opponent.getByText('On holiday until').waitFor({ state: 'detached' });
});

test('with no limit, the others may start a seven-day clock after 30 idle days', async () => {
  const game = await startGame([await member('Idle'), await member('Keen')], { turn_limit: 'none' });
  const opponent = game.pages[1];
  const hurry = opponent.getByRole('button', { name: 'Start a seven-day clock' });
  await skip(opponent, 29 * DAY);
  await open(opponent, game.path);
  assert.equal(await hurry.count(), 0);

  await skip(opponent, DAY);
  await open(opponent, game.path);
  await hurry.click();
  await countdown(opponent, /^(7 days|6 days 23\sh)$/);
});
