import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose, confirmButton, greediest, lastTurn, playUntil, practice, showing, startGame, takeTurn, toMove,
} from '../harness/astralida.js';
import { api, audit, open, screenshot, stage } from '../harness/index.js';

const { member, members } = stage();
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

const note = (page) => page.locator('.coach button');
const tip = (page, id) => page.locator(`.coach [data-tip="${id}"]`);

test('over a whole game the coach explains each thing once, and a tap puts it away', async () => {
  const game = await startGame([await member('Ada', PHONE), await member('Boris', PHONE)], { rounds: 24 });
  const [page] = game.pages;
  await open(page, game.path);
  await tip(page, 'start').waitFor();
  await audit(page);
  const told = [];
  const listen = async () => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (!(await note(page).count())) return;
    told.push(await note(page).getAttribute('data-tip'));
    await screenshot(page, `coach-${told.at(-1)}`);
    await note(page).tap();
    await note(page).waitFor({ state: 'detached' });
  };
  for (let round = 1; round <= 24; round++) {
    const { view } = await playUntil(game, (_, view) => view.you === 0);
    if (round === 6) await open(page, game.path);
    await showing(page, view.version);
    await listen();
    const turn = greediest(view.legal);
    await choose(page, { planet: turn.planet, free: turn.free });
    await listen();
    await takeTurn(page, turn);
  }
  assert.deepEqual(told, [...new Set(told)]);
  for (const id of ['cards-open', 'offer', 'first-card', 'harmonious', 'tense']) assert.ok(told.includes(id), `${id} is not in ${told}`);
});

test('the coach marks the picks that lead to a card, and asks once before one is passed up', async () => {
  const game = await startGame(await members('Cleo', 'Dara'));
  const isMixed = ({ legal }) => legal.some(({ free }) => !legal.some((turn) => turn.free === free && turn.work));
  const { page, view, turn } = await playUntil(game, (turn, view) => turn.work && isMixed(view));
  await open(page, game.path);
  const marked = await page.locator('.coached .leads [name="free"]').evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual(marked, [...new Set(view.legal.filter(({ work }) => work).map(({ free }) => free))]);

  const passing = { planet: turn.planet, free: turn.free };
  await choose(page, passing);
  await confirmButton(page).click();
  await tip(page, 'passing').getByText('Leave this card?').waitFor();
  assert.equal((await api(page, 'GET', game.path)).version, view.version);
  await confirmButton(page).click();
  await page.getByRole('heading', { name: /to move/ }).waitFor();
  assert.deepEqual(await lastTurn(page, game), passing);

  const next = await playUntil(game, (turn, { you }) => turn.work && you === view.you);
  await showing(page, next.view.version);
  await choose(page, { planet: next.turn.planet, free: next.turn.free });
  await confirmButton(page).click();
  await page.getByRole('heading', { name: /to move/ }).waitFor();
});

test('the coach names the way out of an exile, and a domicile', async () => {
  const page = await member('Emil', PHONE);
  const cells = { sun: 5, moon: 13, mercury: 7, venus: 8, mars: 0, jupiter: 24, saturn: 29, uranus: 32, neptune: 35, pluto: 23 };
  await open(page, await practice(page, { cells, ascendant: 32 }));
  await tip(page, 'flipped').getByText('Mars is in exile, and wins no cards until it lands in Aries or in Scorpio.').waitFor();

  await page.evaluate(() => localStorage.setItem('coach', 'cards-open offer harmonious tense'));
  // Mars lands in Scorpio, in trine to the Moon.
  await open(page, await practice(page, { cells: { ...cells, mars: 18, moon: 31 }, ascendant: 32 }));
  await choose(page, { free: 'sun' });
  await tip(page, 'domicile').getByText('Mars in Scorpio: that is its domicile').waitFor();
});

test('there is no coach at a rated table or in a daily game, nor after three games', async () => {
  const players = await members('Fay', 'Gus');
  const isCoached = async (game) => {
    const { page } = await toMove(game);
    await open(page, game.path);
    return (await page.locator('.coach').count()) > 0;
  };
  assert.equal(await isCoached(await startGame(players, { rated: true })), false);
  await open(players[0], `/tables/${(await api(players[0], 'POST', '/daily')).id}`);
  await confirmButton(players[0]).waitFor();
  assert.equal(await players[0].locator('.coach').count(), 0);
  for (let finished = 0; finished < 3; finished++) {
    const game = await startGame(players);
    assert.equal(await isCoached(game), true);
    const { page } = await playUntil(game, (_, view) => view.summary.round === 2);
    await api(page, 'POST', `${game.path}/resign`, {});
  }
  assert.equal(await isCoached(await startGame(players)), false);
});

test('with no JavaScript the coach speaks above the table, and does not repeat itself', async () => {
  const game = await startGame([await member('Hal', { javaScriptEnabled: false }), await member('Ida', { javaScriptEnabled: false })]);
  const [page] = game.pages;
  const told = [];
  for (let round = 1; round <= 10; round++) {
    await playUntil(game, (_, view) => view.you === 0 && view.summary.round === round);
    await page.goto(game.path);
    told.push(...(await page.locator('noscript p').allTextContents()));
  }
  assert.match(told[0], /^Most cards wins/);
  assert.ok(told.length > 2);
  assert.deepEqual(told, [...new Set(told)]);
});
