// What a player is told of a table, at it and away from it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playUntil, startGame } from '../harness/astralida.js';
import { api, audit, open, screenshots, stage } from '../harness/index.js';

const { member, visitor, expectComplaint } = stage(['--test-clock']);
const DAY = 24 * 60 * 60;

const skip = (page, seconds) => page.request.post('/test/clock', { data: { seconds }, failOnStatusCode: true });
const notice = (page, text) => page.locator('.table-notices', { hasText: text }).waitFor();
const titleCounts = (page, count) =>
  page.waitForFunction((count) => Number(/^\((\d+)\)/.exec(document.title)?.[1] ?? 0) === count, count);

test('the tab’s title counts exactly the turns that await, and the chat that is unread', async () => {
  const game = await startGame([await member('Ida'), await member('Jon')]);
  const [first, second] = game.pages;
  await Promise.all(game.pages.map((page) => open(page, '/games')));
  await Promise.all([titleCounts(first, 1), titleCounts(second, 0)]);

  await api(first, 'POST', '/notifications/read');
  await api(first, 'POST', `${game.path}/chat`, { text: 'May I have one more day?' });
  await second.locator('.game-tile').getByText('New message').waitFor();
  await Promise.all([titleCounts(first, 1), titleCounts(second, 1)]);
  await screenshots(second, 'games-unread-chat');
  await open(second, '/inbox');
  await second.getByText(/May I have one more day\?/).waitFor();
  await second.getByRole('link', { name: /a new message/ }).click();
  await titleCounts(second, 0);

  await playUntil(game, (_, view) => view.to_move === 1);
  await Promise.all([titleCounts(first, 0), titleCounts(second, 1)]);
});

test('the table and the inbox say what a missed deadline played, and how many are left', async () => {
  const game = await startGame([await member('Late'), await member('Prompt')], { turn_limit: '1d' });
  const [late] = game.pages;
  await skip(late, DAY);
  await open(late, '/inbox');
  await late.getByText(/the turn was played for you.*Miss 2 more in a row/).waitFor();
  await screenshots(late, 'inbox-missed');
  await open(late, game.path);
  await notice(late, /the turn was played for you.*Miss 2 more in a row/);
  await audit(late);
  await screenshots(late, 'table-missed');
});

test('a live game waits for its host, and is called off if they never come', async () => {
  const [host, guest] = [await member('Gone'), await member('Here')];
  const { id } = await api(host, 'POST', '/tables', { game: 'astralida', seats: 2, turn_limit: '2m', public: true });
  await api(guest, 'POST', `/tables/${id}/join`, {});
  await open(guest, `/tables/${id}`);
  await notice(guest, 'Still to come: Gone.');
  await screenshots(guest, 'table-gathering');

  await skip(guest, 10 * 60);
  await notice(guest, 'called off with no result');
  await open(host, `/tables/${id}`);
  await host.getByRole('heading', { name: 'This table was called off' }).waitFor();
  await screenshots(host, 'table-no-show');
});

test('a declined rematch is said at the finished table', async () => {
  const game = await startGame([await member('Keen'), await member('Tired')]);
  const [keen, tired] = game.pages;
  await api(tired, 'POST', `${game.path}/resign`);
  await open(keen, game.path);
  await notice(keen, 'the game counts for nobody');
  const rematch = await api(keen, 'POST', `${game.path}/rematch`);
  await notice(keen, 'You have offered a rematch. Still to answer');
  await api(tired, 'POST', `/tables/${rematch.id}/leave`);
  await notice(keen, 'The rematch was declined by');
  await screenshots(keen, 'table-rematch-declined');
});

test('an invitation that is spent, withdrawn or full says which, and offers a way on', async () => {
  expectComplaint(/404/);
  const [host, stranger] = [await member('Host'), await visitor()];
  await member('Friend');
  const offer = (more) => api(host, 'POST', '/tables', { game: 'astralida', seats: 2, ...more });
  const [spent, withdrawn, full] = [await offer(), await offer(), await offer({ challenge: ['Friend'] })];
  await api(host, 'POST', `/tables/${spent.id}/bots`, { level: 'novice' });
  await api(host, 'DELETE', `/tables/${withdrawn.id}`);

  for (const [{ id, invite }, words] of [[spent, 'is spent'], [withdrawn, 'has withdrawn'], [full, 'Every seat here is taken']]) {
    await stranger.goto(`/tables/${id}?invite=${invite}`);
    await stranger.getByText(words).waitFor();
    assert.equal(await stranger.getByRole('link', { name: 'Find another game' }).getAttribute('href'), '/lobby');
    await screenshots(stranger, `invitation-${words.split(' ').pop()}`);
  }
});
