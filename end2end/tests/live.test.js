// What arrives at an open page by itself, and what happens when it cannot.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { showing, startGame, toMove } from '../harness/astralida.js';
import { OUTAGE, PASSWORD, PHONE, api, hydrated, open, screenshots, stage } from '../harness/index.js';

const { site, member, expectComplaint } = stage();

const messages = (page) => page.locator('.chat li p').allInnerTexts();
const hears = (page, text) => page.locator('.chat li', { hasText: text }).waitFor();
const titled = (page, title) => page.waitForFunction((title) => document.title === title, title, { polling: 100 });
const icon = (page) => page.locator('link[rel=icon]').getAttribute('href');

async function say(page, text) {
  await page.getByLabel('Message').fill(text);
  await page.getByRole('button', { name: 'Send' }).click();
}

/** Takes the next turn through the API, and gives the table's new version. */
async function move(game) {
  const { page, view } = await toMove(game);
  return (await api(page, 'POST', `${game.path}/moves`, { version: view.version, ...view.legal[0] })).version;
}

test('chat and presence arrive without a reload, and markup stays text', async () => {
  const [ann, ben] = [await member('Ann'), await member('Ben')];
  const game = await startGame([ann, ben]);
  const presence = (text) => ann.locator('.clocks li', { hasText: 'Ben' }).getByText(text).waitFor();
  await open(ann, game.path);
  await presence('away');
  await open(ben, game.path);
  await presence('here now');

  await say(ben, '<img src=x> & "hello"');
  await hears(ann, 'hello');
  assert.deepEqual(await messages(ann), ['Ben <img src=x> & "hello"']);
  assert.equal(await ann.getByRole('link', { name: 'Report' }).getAttribute('href'), `/report/${game.id}/chat/1`);

  await ben.goto('/games');
  await presence('away');
});

test('notes save themselves, stay text and are nobody else’s, and both forms need no JavaScript', async () => {
  const [cora, dan] = [await member('Cora'), await member('Dan', { javaScriptEnabled: false })];
  const game = await startGame([cora, dan]);
  const plan = '\n</textarea><b>Mars</b> &amp; Venus';
  await open(cora, game.path);
  await cora.getByText('Private notes').click();
  await cora.getByLabel('Private notes').fill(plan);
  await cora.getByText('Saved').waitFor();
  await open(cora, game.path);
  assert.equal(await cora.getByLabel('Private notes').inputValue(), plan);

  await dan.goto(game.path);
  assert.doesNotMatch(await dan.content(), /amp; Venus/);
  await dan.getByText('Private notes').click();
  await dan.getByLabel('Private notes').fill('Save up');
  await dan.getByRole('button', { name: 'Save' }).click();
  await say(dan, 'No scripts here');
  await hears(cora, 'No scripts here');
  assert.equal((await api(dan, 'GET', `${game.path}/note`)).text, 'Save up');
});

test('a note from another device is taken in before it could be overwritten', async () => {
  const [olga, pia] = [await member('Olga'), await member('Pia')];
  const game = await startGame([olga, pia]);
  await open(olga, game.path);
  await api(olga, 'PUT', `${game.path}/note`, { text: 'From the phone.' });
  await olga.getByText('Private notes').click();
  await olga.getByLabel('Private notes').focus();
  await olga.waitForFunction(() => document.querySelector('.notes textarea').value === 'From the phone.');
});

test('a message that came while away is shown once, and earlier ones can be read', async () => {
  const [quin, rae] = [await member('Quin', { viewport: PHONE }), await member('Rae')];
  const game = await startGame([quin, rae]);
  for (let number = 1; number <= 202; number++) await api(rae, 'POST', `${game.path}/chat`, { text: `No. ${number}` });
  await open(quin, game.path);
  await quin.locator('.chat-peek', { hasText: 'No. 202' }).waitFor();
  await open(quin, game.path);
  await quin.getByRole('button', { name: 'Earlier messages' }).click();
  await quin.getByText('No. 1', { exact: true }).waitFor();
  assert.deepEqual([(await messages(quin)).length, await quin.locator('.chat-peek').count()], [202, 0]);
});

test('news at a table that was left open stays unread until the player stirs', async () => {
  const [sam, tia] = [await member('Sam'), await member('Tia')];
  const game = await startGame([sam, tia]);
  await move(game);
  await move(game);
  await open(sam, game.path);
  await api(tia, 'POST', `${game.path}/resign`);
  await sam.locator('.whose-move', { hasText: 'You won' }).waitFor();
  assert.equal((await api(sam, 'GET', '/notifications')).unread, 1);
  await sam.mouse.move(100, 100);
  await titled(sam, 'Tia · Astralida');
  await sam.getByRole('link', { name: 'Inbox', exact: true }).waitFor();
});

test('a page that renews itself is no visit', async () => {
  const [uma, vik] = [await member('Uma'), await member('Vik')];
  const game = await startGame([uma, vik]);
  await api(vik, 'POST', `${game.path}/resign`);
  for (const [from, unread] of [[game.path, 1], ['/inbox', 0]]) {
    await uma.request.get(game.path, { headers: { referer: site.url + from } });
    assert.equal((await api(uma, 'GET', '/notifications')).unread, unread);
  }
});

test('a page says that it is offline, and catches up after a lost network and a restart', async () => {
  expectComplaint(OUTAGE);
  const [eve, fay] = [await member('Eve'), await member('Fay')];
  const game = await startGame([eve, fay]);
  const offline = eve.getByText('This page will catch up by itself');
  await open(eve, game.path);
  await say(eve, 'one');
  await hears(eve, 'one');

  await eve.context().setOffline(true);
  await offline.waitFor();
  await api(fay, 'POST', `${game.path}/chat`, { text: 'two' });
  const missed = await move(game);
  await say(eve, 'three');
  await eve.locator('.chat').getByRole('alert').waitFor();
  await screenshots(eve, 'offline');
  await eve.context().setOffline(false);
  await Promise.all([showing(eve, missed), hears(eve, 'two'), offline.waitFor({ state: 'detached' })]);
  await eve.getByRole('button', { name: 'Send' }).click();
  await hears(eve, 'three');

  await site.stop();
  await offline.waitFor();
  await site.start();
  await api(fay, 'POST', `${game.path}/chat`, { text: 'four' });
  await Promise.all([showing(eve, await move(game)), hears(eve, 'four'), offline.waitFor({ state: 'detached' })]);
  assert.deepEqual(await messages(eve), ['Eve one', 'Fay two', 'Eve three', 'Fay four']);
});

test('a connection that has died in sleep is replaced on waking', async () => {
  const [gil, hal] = [await member('Gil'), await member('Hal')];
  const game = await startGame([gil, hal]);
  let connections = 0;
  await gil.routeWebSocket(/\/live/, (socket) => {
    if (connections++ > 0) socket.connectToServer();
  });
  await open(gil, game.path);
  await api(hal, 'POST', `${game.path}/chat`, { text: 'Are you awake?' });

  await gil.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 3_600_000;
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await hears(gil, 'Are you awake?');
  await api(hal, 'POST', `${game.path}/chat`, { text: 'Good.' });
  await hears(gil, 'Good.');
  assert.equal(connections, 2);
});

test('a session that has ended is explained, and what was typed stays', async () => {
  expectComplaint(/WebSocket|401|404/);
  const [ida, jon] = [await member('Ida'), await member('Jon', { javaScriptEnabled: false })];
  const game = await startGame([ida, jon]);
  await open(ida, game.path);
  await api(ida, 'DELETE', '/session');
  await say(ida, 'Still there?');
  await api(jon, 'POST', `${game.path}/resign`);
  await ida.getByText('Your session has ended').waitFor();
  await ida.locator('.chat').getByRole('alert').waitFor();
  assert.equal(await ida.getByLabel('Message').inputValue(), 'Still there?');

  await ida.getByRole('link', { name: 'Sign in again' }).click();
  await ida.getByLabel('Name').fill('Ida');
  await ida.getByLabel('Password').fill(PASSWORD);
  await ida.getByRole('button', { name: 'Sign in' }).click();
  await ida.waitForURL(game.path);

  await jon.goto(game.path);
  await jon.getByLabel('Message').fill('Well played');
  await api(jon, 'DELETE', '/session');
  await jon.getByRole('button', { name: 'Send' }).click();
  assert.equal(await jon.getByLabel('This was not sent').inputValue(), 'Well played');
});

test('ten tabs over HTTP/1.1 each hold one socket, and all keep up', async () => {
  const [kim, lev] = [await member('Kim'), await member('Lev')];
  const game = await startGame([kim, lev]);
  const tabs = [kim];
  while (tabs.length < 10) tabs.push(await kim.context().newPage());
  let sockets = 0;
  for (const tab of tabs) await open(tab.on('websocket', () => sockets++), game.path);
  assert.equal(await kim.evaluate(() => performance.getEntriesByType('navigation')[0].nextHopProtocol), 'http/1.1');

  await say(tabs[9], 'From the tenth');
  const version = await move(game);
  await Promise.all(tabs.flatMap((tab) => [showing(tab, version), hears(tab, 'From the tenth')]));
  assert.equal(sockets, 10);
});

test('the header, the title and the icon count what awaits, and N goes on to it, most urgent first', async () => {
  const [mia, ned] = [await member('Mia'), await member('Ned')];
  const games = [];
  for (const turn_limit of ['7d', '1d', '3d']) {
    const game = await startGame([mia, ned], { turn_limit });
    if (game.pages[0] !== mia) await move(game);
    games.push(game);
  }
  const [slow, urgent, middling] = games;
  await open(mia, '/');
  await titled(mia, '(3) Astralida');
  const listed = await mia.locator('.game-tile h3 a').evaluateAll((links) => links.map((link) => link.pathname));
  assert.deepEqual(listed, [urgent.path, middling.path, slow.path]);

  await open(mia, slow.path);
  await move(slow);
  await titled(mia, '(2) Ned · Astralida');
  assert.equal(await mia.getByRole('link', { name: 'Inbox: 2 waiting' }).innerText(), '2');
  assert.match(await icon(mia), />2<\/text>/);
  await mia.getByLabel('Message').press('n');
  assert.equal(await mia.getByLabel('Message').inputValue(), 'n');
  await mia.getByLabel('Message').blur();
  await mia.keyboard.press('n');
  await mia.waitForURL(urgent.path);

  await hydrated(mia);
  await mia.getByRole('button', { name: 'Table menu' }).click();
  await mia.getByLabel('The N key').uncheck();
  await mia.keyboard.press('n');
  await open(mia, new URL(mia.url()).pathname);
  await mia.locator('.next-game:not([aria-keyshortcuts])').waitFor({ state: 'attached' });
  assert.equal(new URL(mia.url()).pathname, urgent.path);

  await move(urgent);
  await move(middling);
  await titled(mia, 'Ned · Astralida');
  await mia.getByRole('link', { name: 'Next game' }).waitFor({ state: 'hidden' });
  assert.match(await icon(mia), /icon\.svg$/);
});
