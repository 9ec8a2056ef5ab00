// Keeping many games going: the list, time, orders, webhooks and people.

import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { greediest, playUntil, startGame, takeTurn, toMove } from '../harness/astralida.js';
import { PASSWORD, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';
import { command, story } from '../harness/sympathia.js';

const { member, members, expectComplaint } = stage(['--push-to-private', 'on']);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const listed = (page) => page.locator('.game-tile h3 a').evaluateAll((links) => links.map((link) => link.pathname));

async function move(game) {
  const { page, view } = await toMove(game);
  return api(page, 'POST', `${game.path}/moves`, { ...greediest(view.legal), version: view.version });
}

/** A game that awaits `me`, or does not, after so many turns at least. */
async function gameFor(me, other, isMine, options, turns = 0) {
  const game = await startGame([me, other], options);
  for (let turn = 0; turn < turns || ((await toMove(game)).page === me) !== isMine; turn++) await move(game);
  return game;
}

/** It stays open to the end, so that no hook ever points at a port that is not ours. */
async function receiver() {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ headers: request.headers, body: await text(request) });
    response.writeHead(204, { connection: 'close' }).end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/hook`, posts };
}

async function look(page, name) {
  await hydrated(page);
  await screenshots(page, name);
  await audit(page);
}

test('the list says what happened, and can be searched, renamed and put off', async () => {
  const [ada, boris, cleo] = await members('Ada', 'Boris', 'Cleo');
  const urgent = await gameFor(ada, boris, true, { turn_limit: '1d' }, 15);
  const slow = await gameFor(ada, cleo, true, { turn_limit: '7d' }, 10);
  await gameFor(ada, boris, false, {}, 4);
  const tale = await story([ada, boris, cleo], { narrator: 'rotating' });
  await command(boris, tale.id, { type: 'say', text: 'The tide came in *twice* that night.' });
  await api(ada, 'PUT', `${urgent.path}/note`, { text: 'Keep 300 for the Moon.' });
  await api(boris, 'POST', `${urgent.path}/chat`, { text: 'Your go' });

  await open(ada, slow.path);
  await ada.locator('.table-bar .menu').click();
  await ada.getByRole('link', { name: 'Name, mute, pause and more' }).click();
  await ada.getByLabel('Your name for this table').fill('The <long> one');
  await ada.getByLabel('Mute this table').check();
  await press(ada, 'Save');
  await ada.getByText('Saved.').waitFor();
  await look(ada, 'table-settings');

  await open(ada, '/games');
  const tile = (game) => ada.locator('.game-tile', { has: ada.locator(`h3 a[href="${game.path}"]`) });
  assert.match(await tile(urgent).innerText(), /New message[^]*Boris (moved|took) [^]*Keep 300 for the Moon[^]*Cards: /);
  assert.match(await tile(slow).innerText(), /^(?![^]*Cleo (moved|took))[^]*The <long> one[^]*Muted/);
  await ada.getByText('Boris: The tide came in twice that night.').waitFor();
  await ada.getByText('Sort and filter').click();
  await look(ada, 'games-list');

  await tile(urgent).getByRole('button', { name: 'Later' }).click();
  await tile(urgent).getByText('For later').waitFor();
  const order = await listed(ada);
  assert.ok(order.indexOf(slow.path) < order.indexOf(urgent.path));
  await ada.getByText('Sort and filter').click();
  await ada.getByLabel('Player or table name').fill('LONG');
  await press(ada, 'Apply');
  await ada.waitForURL(/search=LONG/);
  assert.deepEqual(await listed(ada), [slow.path]);
});

test('a player who so chooses goes from a move straight to the next game', async () => {
  const [dan, eve] = await members('Dan', 'Eve');
  const [first, second] = [await gameFor(dan, eve, true, {}), await gameFor(dan, eve, true, {})];
  await open(dan, '/games');
  await dan.getByText('In all your games').click();
  await dan.getByLabel('After a move, go straight to the next game').check();
  await press(dan, 'Save');
  await dan.getByText('Saved.').waitFor();
  await open(dan, first.path);
  await takeTurn(dan, (await toMove(first)).view.legal[0]);
  await dan.waitForURL(second.path);
});

test('a waiting player tries dice and leaves an order, which the log marks', async () => {
  const game = await startGame(await members('Fay', 'Gus'), { purse: 5000 });
  const waiting = game.pages[1];
  await playUntil(game, (turn, view) => view.summary.round >= 4 && view.to_move === 0);
  await open(waiting, game.path);
  await screenshots(waiting, 'table-waiting');
  await waiting.getByRole('link', { name: 'Plan', exact: true }).click();
  await hydrated(waiting);
  const [tried] = await api(waiting, 'GET', `${game.path}/trial?die=5`);
  await waiting.locator('.trial [name=die][value="5"]').check();
  await waiting.locator(`.trial [name=free][value=${tried.turn.free}]`).check();
  await waiting.locator('.chooser-confirm b', { hasText: tried.purse.toLocaleString('en') }).waitFor();

  await waiting.getByLabel('Choice 1').selectOption({ index: 1 });
  await press(waiting, 'Leave the order');
  await waiting.getByText('Your order stands').waitFor();
  await look(waiting, 'plan');

  for (let version = 0; (await toMove(game)).view.to_move !== 0 || !version; ) {
    if (version) await move(game);
    await open(waiting, `${game.path}/plan`);
    const cards = await waiting.getByLabel('Choice 1').evaluate((list) => [...list.options].slice(1).map((option) => option.value));
    await api(waiting, 'PUT', `${game.path}/order`, { cards, most: 5000 });
    ({ version } = await move(game));
  }
  await open(game.pages[0], `${game.path}?unfold=log`);
  await game.pages[0].locator('.log .tag', { hasText: 'standing order' }).first().waitFor();
});

test('a table with a bank and free weekends is made, saved and used again against a recent opponent', async () => {
  const [hana, ivo] = [await member('Hana', { timezoneId: 'Asia/Tokyo' }), await member('Ivo')];
  await startGame([hana, ivo]);
  await open(hana, '/');
  await open(hana, '/new/astralida');
  await hana.getByLabel('Time bank').check();
  await hana.getByLabel('Hours added a turn').fill('12');
  await hana.getByLabel('Leave weekends out').check();
  await hana.getByRole('checkbox', { name: /^Ivo/ }).check();
  await look(hana, 'new-table-bank');
  await press(hana, 'Create the table');
  await hana.getByText('At 12 hours a move, such a game takes about 5 weeks.').waitFor();
  await hana.getByText('3 days + 12 hours a turn, up to 7 days').waitFor();
  await hana.getByText('Weekends off (Asia/Tokyo)').waitFor();
  await look(hana, 'waiting-room-bank');

  await hana.getByRole('link', { name: 'Name, mute, pause and more' }).click();
  await hana.getByLabel('Save them as').fill('Weekdays');
  await press(hana, 'Save the terms');
  await hana.getByText('The terms are saved.').waitFor();
  await open(hana, '/players/Ivo');
  await press(hana, 'Follow');
  await hana.getByRole('button', { name: 'Stop following' }).waitFor();
  await look(hana, 'profile-followed');
  await open(hana, '/people');
  await look(hana, 'people');
  await hana.getByRole('link', { name: 'Challenge' }).click();
  await look(hana, 'new-table-presets');
  await press(hana, 'Challenge Ivo');
  await hana.waitForURL(/\/tables\//);
  const challenges = (await api(ivo, 'GET', '/games?show=challenges')).games;
  assert.deepEqual(challenges.map(({ table }) => [table.bank.increment, table.weekends_off]), Array(2).fill([43_200, 'Asia/Tokyo']));

  const [{ terms }] = await api(hana, 'GET', '/presets');
  assert.deepEqual((await api(hana, 'POST', '/tables', terms)).bank, terms.bank);
  const { id } = await api(ivo, 'POST', `/tables/${challenges[0].table.id}/join`);
  await open(ivo, `/tables/${id}`);
  await ivo.getByText('In the bank: 3 days').waitFor();
});

test('a pause is proposed, agreed and ended, and a story that is called off can still be read', async () => {
  const pages = await members('Jo', 'Kim', 'Lev');
  const { path, pages: [first, second] } = await startGame(pages.slice(0, 2));
  await open(second, path);
  await open(first, `${path}/settings`);
  await press(first, 'Propose a pause');
  await second.getByText(/proposes a pause/).waitFor();
  await look(second, 'proposal');
  await press(second, 'Agree');
  await press(first, 'End it in a day');
  await second.getByText('The clocks run again in').waitFor();
  for (const page of [first, second]) await api(page, 'PUT', `${path}/proposal`, { motion: 'call-off' });
  await first.goto(path);
  await first.getByText('The players agreed to call the game off').waitFor();
  await look(first, 'called-off');
  assert.doesNotMatch(await first.locator('main').innerText(), /Your turn|to move|Confirm/);

  const tale = await story(pages, { narrator: 'rotating' });
  await command(pages[0], tale.id, { type: 'say', text: 'Worth keeping.' });
  for (const page of pages) await api(page, 'PUT', `/tables/${tale.id}/proposal`, { motion: 'call-off' });
  await open(first, `/tables/${tale.id}`);
  await first.getByText('The players agreed to call the game off').waitFor();
  await look(first, 'story-called-off');
  assert.doesNotMatch(await first.locator('main').innerText(), /Your move|Waiting for|Say something|Correct it|Your hand/);
  await first.getByRole('link', { name: 'Read the story' }).click();
  await first.getByText('Worth keeping.').waitFor();
});

test('a webhook is added, tested and signed, and the calendar needs no sign-in', async () => {
  const { url, posts } = await receiver();
  const [mia, ned] = await members('Mia', 'Ned');
  const game = await gameFor(mia, ned, true, {});

  await open(mia, '/account/webhooks');
  await mia.getByLabel('JSON').check();
  await mia.getByLabel('Webhook address').fill(url);
  await press(mia, 'Add the webhook');
  const secret = await mia.locator('.secret').innerText();
  await press(mia, 'Send a test');
  await mia.getByText('The test was delivered.').waitFor();
  const [{ headers, body }] = posts;
  const mac = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'));
  assert.equal(headers['webhook-signature'], `v1,${mac.update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`).digest('base64')}`);

  await press(mia, 'Make an address');
  const feed = await fetch(await mia.getByRole('textbox', { name: 'Calendar address' }).inputValue());
  assert.match(await feed.text(), /SUMMARY:Astralida: your time runs out · Ned/);
  await look(mia, 'webhooks');

  await open(ned, game.path);
  await api(mia, 'POST', '/webhooks', { url, format: 'discord', table: game.id });
  await ned.getByText('moves and passages posted to Discord').waitFor();
});

test('with no JavaScript, a member sets quiet hours, books a holiday and takes a new name', async () => {
  const [olga, reader] = [await member('Olga', { javaScriptEnabled: false }), await member('Reader')];
  await olga.goto('/account/notifications');
  await olga.getByLabel('Time zone').fill('lisbon');
  await olga.getByLabel('Quiet from').selectOption('22');
  expectComplaint(/status of 422/);
  await press(olga, 'Set these times');
  await olga.getByText('need both a start and an end').waitFor();
  await olga.getByLabel('Quiet until').selectOption('7');
  await press(olga, 'Set these times');
  await olga.getByText('Saved.').waitFor();
  await screenshots(olga, 'schedule');
  const { time_zone, quiet_hours } = await api(olga, 'GET', '/account/preferences');
  assert.deepEqual([time_zone, quiet_hours], ['Europe/Lisbon', { from: 22, until: 7 }]);

  const day = (ahead) => new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10);
  await olga.goto('/account');
  await olga.getByLabel('First day').fill(day(10));
  await olga.getByLabel('Last day').fill(day(16));
  await press(olga, 'Book these days');
  await olga.getByText('Days left: 23 of 30').waitFor();
  await olga.getByText('Change your name').click();
  await screenshots(olga, 'account-holiday');
  await olga.getByLabel('New name').fill('Ольга');
  await olga.getByLabel('Current password').fill(PASSWORD);
  await press(olga, 'Take this name');
  await olga.getByText('You can change it again from').waitFor();
  await open(reader, '/players/Olga');
  assert.equal(decodeURI(new URL(reader.url()).pathname), '/players/Ольга');
});

for (const locale of ['ru', 'fr']) {
  test(`the pages for many games fit a small phone in ${locale}`, async () => {
    const [me, other] = [await member(`Me-${locale}`, { locale }), await member(`Other-${locale}`)];
    const game = await gameFor(me, other, false, { bank: { reserve: 86_400, increment: 43_200, cap: 172_800 }, weekends_off: 'America/Argentina/Buenos_Aires' }, 12);
    await gameFor(me, other, true, {}, 12);
    await api(me, 'POST', '/presets', { table: game.id, name: 'A' });
    await api(me, 'POST', '/webhooks', { url: (await receiver()).url, format: 'mattermost' });
    for (const [name, path] of [
      ['games', '/games?sort=name&search=other'],
      ['settings', `${game.path}/settings`],
      ['plan', `${game.path}/plan`],
      ['waiting', game.path],
      ['people', '/people'],
      ['new', '/new/astralida'],
      ['webhooks', '/account/webhooks'],
      ['notifications', '/account/notifications'],
    ]) {
      await open(me, path);
      await screenshots(me, `many-${name}-${locale}`);
      await audit(me, { axe: false });
    }
  });
}
