// Finding a game, sitting down, and getting up again.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playUntil, seated, startGame } from '../harness/astralida.js';
import { PASSWORD, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';

const { site, visitor, member, expectComplaint } = stage();
const NO_SCRIPT = { javaScriptEnabled: false };

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const pick = (page, name) => page.getByRole('radio', { name }).check();
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const whoseMove = (page, text) => page.locator('.whose-move', { hasText: text }).waitFor();

/** The table that the page is at, as the API gives it. */
async function tableAt(page) {
  await page.waitForURL(/\/tables\/\w+$/);
  return api(page, 'GET', new URL(page.url()).pathname);
}

test('a newcomer is playing after one click, and finds the game again at home', async () => {
  const page = await visitor();
  await open(page, '/');
  await press(page, 'Play a bot now');
  await whoseMove(page, 'Your move');
  const { id } = await tableAt(page);

  await open(page, '/');
  await heading(page, 'One game awaits you');
  assert.equal(await page.getByRole('link', { name: 'Novice (bot)' }).getAttribute('href'), `/tables/${id}`);
});

test('an invited stranger signs up and lands in the seat, and the host sees the game begin', async () => {
  const host = await member('Hypatia', { permissions: ['clipboard-read', 'clipboard-write'] });
  await open(host, '/new/astralida');
  await press(host, 'Create the table');
  await heading(host, 'Waiting for players');
  await hydrated(host);
  await press(host, 'Copy');
  await host.getByText('Copied.').waitFor();
  const link = await host.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${host.url()}?invite=`), link);

  const friend = await visitor(NO_SCRIPT);
  await friend.goto(link);
  await heading(friend, 'Hypatia invites you to play');
  await friend.getByRole('link', { name: 'Sign up and take a seat' }).click();
  await friend.getByLabel('Name').fill('Тихо');
  await friend.getByLabel('Password').fill(PASSWORD);
  await press(friend, 'Sign up');

  const table = await tableAt(friend);
  assert.equal(table.players[table.you].name, 'Тихо');
  await whoseMove(host, /Your move|Тихо to move/);
});

test('a refused form keeps all that was chosen, and then makes the table that it describes', async () => {
  expectComplaint(/404/);
  const page = await member('Kepler', NO_SCRIPT);
  await member('Brahe');
  await page.goto('/new/astralida?challenge=Braahe&sky=1971-12-27');
  await pick(page, /^3$/);
  await pick(page, '7 days');
  await pick(page, /^36$/);
  await page.getByText('More options').click();
  for (const option of [/^Public/, /^Rated/, /^Even planets/, /^Short exile/]) await page.getByLabel(option).check();
  await page.getByLabel('Starting purse').fill('750');
  await press(page, 'Create the table');
  assert.match(await page.getByRole('alert').innerText(), /Nobody here/);

  await page.getByRole('textbox', { name: 'Player 2' }).fill('Brahe');
  await press(page, 'Create the table');
  await heading(page, '1 of 3 seats taken');
  assert.deepEqual(await page.locator('.terms li').allInnerTexts(), [
    '36 rounds', '750 astralirs', 'Even planets', 'Short exile', 'Sky of 27 December 1971', '7 days a turn', 'Rated', 'Public',
  ]);
  assert.match(await page.locator('.seat-list').innerText(), /Brahe\s+yet to answer\s+Empty seat/);
});

test('a practice table against two adepts starts from today’s sky', async () => {
  const page = await visitor(NO_SCRIPT);
  await page.goto('/new/astralida?with=bots');
  await pick(page, /^3$/);
  await pick(page, 'Adept');
  await page.getByRole('checkbox', { name: 'Practice' }).check();
  await pick(page, 'Today’s sky');
  await press(page, 'Create the table');
  const { kind, options, players } = await tableAt(page);
  assert.equal(kind, 'practice');
  assert.deepEqual(players.filter(({ bot }) => bot).map(({ name }) => name).sort(), ['adept', 'adept 2']);
  await page.getByText('Adept (bot) 2').filter({ visible: true }).first().waitFor();
  assert.ok(Date.now() - Date.parse(options.sky) < 25 * 3600 * 1000, options.sky);
});

test('people in one room play on one device, and resigning asks who', async () => {
  const page = await visitor(NO_SCRIPT);
  await page.goto('/new/astralida?with=device');
  await pick(page, /^3$/);
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Castor');
  await page.getByRole('textbox', { name: 'Player 3' }).fill('<i>Pollux');
  await press(page, 'Create the table');
  await whoseMove(page, /(Castor|Player 2|<i>Pollux) to move/);

  await press(page, 'Table menu');
  await press(page, 'Resign');
  await press(page, '<i>Pollux resigns');
  await page.locator('#resigning').waitFor({ state: 'hidden' });
  const { players } = await tableAt(page);
  assert.deepEqual(players.map(({ name, left }) => [name, left]).sort(), [['<i>Pollux', true], ['Castor', false], ['Player 2', false]]);
});

test('an open table appears in the lobby, can be joined and left, and starts when its host says', async () => {
  const [host, joiner, spectator] = [await member('Halley'), await member('Caroline'), await visitor()];
  await Promise.all([open(joiner, '/lobby'), open(spectator, '/lobby'), open(host, '/new/astralida?with=anyone')]);
  await pick(host, /^4$/);
  await press(host, 'Create the table');

  await joiner.locator('.table-offer', { hasText: 'Halley' }).getByRole('button', { name: 'Take a seat' }).click();
  await heading(host, '2 of 4 seats taken');
  await heading(joiner, 'Waiting for players');
  await hydrated(joiner);
  await press(joiner, 'Leave the table');
  await joiner.waitForURL('/lobby');
  await heading(host, '1 of 4 seats taken');
  await press(host, 'Adept');
  await press(host, 'Start with those present');
  await whoseMove(host, 'Your move');

  await spectator.locator('.game-tile').getByRole('link', { name: /Halley/ }).click();
  await whoseMove(spectator, 'Halley to move');
  assert.equal(await spectator.locator('.chat, .notes').count(), 0);
});

test('a challenge is accepted, resigned after a question, and followed by a rematch', async () => {
  const [ada, bob] = [await member('Ada'), await member('Bob')];
  await open(bob, '/games');
  await open(ada, '/new/astralida?challenge=bob');
  await press(ada, 'Create the table');
  await press(bob, 'Accept');
  const first = await tableAt(bob);
  await playUntil(await seated(first.id, [ada, bob]), (_, view) => view.summary.round === 2);

  await press(bob, 'Table menu');
  await press(bob, 'Resign');
  await press(bob, 'Keep playing');
  assert.equal((await tableAt(bob)).status, 'playing');
  await press(bob, 'Resign');
  await press(bob, 'Yes, resign');
  await whoseMove(ada, 'You won');
  assert.equal(await ada.locator('.table-bar').getByRole('link', { name: 'Review' }).getAttribute('href'), `/tables/${first.id}/review`);

  await press(ada, 'Rematch');
  await heading(ada, 'Waiting for players');
  await ada.getByText('You have offered a rematch. Still to answer: Bob.').waitFor();
  await bob.getByText('Ada offers a rematch.').waitFor();
  await press(bob, 'Join the rematch');
  await Promise.all([ada, bob].map((page) => whoseMove(page, /move/)));
  assert.equal(ada.url(), bob.url());
  assert.notEqual((await tableAt(ada)).id, first.id);
});

test('a declined challenge is called off, and a blocked player cannot send another', async () => {
  expectComplaint(/403/);
  const [pest, sage] = [await member('Momus'), await member('Urania', NO_SCRIPT)];
  await open(pest, '/new/astralida?challenge=Urania');
  await press(pest, 'Create the table');
  await heading(pest, 'Waiting for players');
  await sage.goto('/lobby');
  await press(sage, 'Decline');
  await heading(pest, 'The challenge was declined');

  await sage.goto('/account');
  await sage.getByLabel('Player’s name').fill('momus');
  await press(sage, 'Block');
  await sage.getByRole('button', { name: 'Unblock' }).waitFor();
  await open(pest, '/new/astralida?challenge=Urania');
  await press(pest, 'Create the table');
  assert.equal(await pest.getByRole('alert').innerText(), 'Urania does not accept your challenges.');

  await press(sage, 'Unblock');
  await sage.getByRole('button', { name: 'Unblock' }).waitFor({ state: 'detached' });
  await press(pest, 'Create the table');
  await heading(pest, 'Waiting for players');
  await hydrated(pest);
  await press(pest, 'Withdraw the table');
  await pest.waitForURL('/lobby');
});

for (const locale of ['en', 'ru', 'fr']) {
  test(`the pages of playing suit everybody, in ${locale}`, async () => {
    const names = { me: `Aldebaran ${locale}`, rival: `WWWWWWWWWWWWWWWWWW${locale}` };
    const [me, rival, stranger] = [await member(names.me, { locale, extraHTTPHeaders: { 'Accept-Language': locale } }), await member(names.rival), await visitor({ locale })];
    const [mine, theirs, over] = [await startGame([me, rival], { public: true }), await startGame([me, rival]), await startGame([me, rival])];
    await api(rival, 'POST', `${over.path}/resign`);
    await api(rival, 'POST', `${mine.path}/chat`, { text: 'Good luck, and may Saturn stay out of it.' });
    await api(me, 'POST', `${mine.path}/chat`, { text: 'You too!' });
    await api(me, 'POST', '/tables', { game: 'astralida', seats: 2, bots: ['novice'] });
    await api(rival, 'POST', '/tables', { game: 'astralida', seats: 2, challenge: [names.me] });
    await api(rival, 'POST', '/tables', { game: 'astralida', seats: 5, public: true, rated: true, short_exile: true });
    const room = await api(me, 'POST', '/tables', { game: 'astralida', seats: 5, bots: ['master'], challenge: [names.rival] });
    await api(theirs.pages[0], 'POST', `${theirs.path}/resign`);

    const look = async (page, name) => {
      assert.equal(await page.locator('html').getAttribute('lang'), locale);
      await screenshots(page, `${name}-${locale}`);
      await audit(page, { axe: locale === 'en' });
    };
    for (const [page, name, path] of [
      [stranger, 'welcome', '/'],
      [stranger, 'invited', `${site.url}/tables/${room.id}?invite=${room.invite}`],
      [me, 'home', '/'],
      [me, 'lobby', '/lobby'],
      [me, 'my-games', '/games'],
      [me, 'waiting-room', `/tables/${room.id}`],
      [me, 'table-over', over.path],
      [me, 'table', mine.path],
    ]) {
      await open(page, path);
      await look(page, name);
    }
    await me.locator('.table-bar .menu').click();
    await look(me, 'table-menu');
    await open(me, '/new/astralida');
    await me.locator('.new-table summary').click();
    await look(me, 'new-table');
  });
}
