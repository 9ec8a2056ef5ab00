import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose, confirmButton, lastTurn, option, playUntil, showing, startGame, takeTurn, toMove,
} from '../harness/astralida.js';
import { PHONE, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';

const { visitor, member, expectComplaint } = stage(['--test-clock']);
let accounts = 0;

/** A game between two new accounts, on devices of this kind. */
async function newGame(device = {}, table = {}) {
  const players = [await member(`Ada${++accounts}`, device), await member(`Boris${accounts}`, device)];
  return startGame(players, { rounds: 36, ...table });
}

const takesACard = (turn) => turn.work && !turn.buy;
const token = (page, planet) => page.locator(`.wheel [data-planet="${planet}"] .token-face`);
const figure = (text) => Number(text.replace('−', '-').replace(/[^\d-]/g, ''));

test('picking sends nothing, and what the preview promised is what the turn pays', async () => {
  const game = await newGame();
  const { page, view, turn } = await playUntil(game, takesACard);
  const other = game.pages.find((it) => it !== page);
  await Promise.all(game.pages.map((it) => open(it, game.path)));

  const requests = [];
  page.on('request', (request) => request.url().includes('take-turn') && requests.push(request));
  for (const { free } of view.legal.slice(0, 3)) await choose(page, { free });
  await choose(page, turn);
  await page.locator(`.wheel [data-ghost="${turn.free}"]`).waitFor();
  await page.locator('.offer:has(:checked)').getByText('New to your collection').waitFor();
  await page.locator('.sum summary').first().click();
  assert.match(await page.locator('.sum[open]').innerText(), /\(\d \+ \d\)²? = \d+/);
  await screenshots(page, 'astralida-turn');
  await audit(page);
  const promised = figure(await page.locator('.chooser-confirm b').innerText());
  assert.equal(requests.length, 0);

  await confirmButton(page).click();
  const card = page.locator('.card-dialog[open]');
  assert.ok((await card.locator('.card-reading p').innerText()).split(' ').length > 40);
  await screenshots(page, 'astralida-card');
  await audit(page);
  assert.equal((await api(page, 'GET', game.path)).summary.seats[view.you].purse, promised);

  await other.getByRole('heading', { name: 'Your turn' }).waitFor();
  assert.match(await other.locator('.recent').innerText(), /Since your last turn[^]*Works through/);
  assert.match(await other.locator('.play > [role="log"]').textContent(), /Works through.*Your turn\. You throw \d/);
});

test('a turn that takes a card can be played with no JavaScript', async () => {
  const game = await newGame({ javaScriptEnabled: false });
  const { page, turn } = await playUntil(game, takesACard);
  await page.goto(game.path);
  await choose(page, { planet: turn.planet, free: turn.free });
  await page.getByRole('button', { name: 'See what this move opens' }).click();
  await page.locator(`.wheel [data-ghost="${turn.free}"]`).waitFor();
  await option(page, 'work', turn.work).check();
  await option(page, 'work', turn.work).press('Enter');
  assert.ok(await option(page, 'work', turn.work).isChecked(), 'Enter on a pick has left the page');
  await confirmButton(page).click();
  await page.getByRole('heading', { name: /to move/ }).waitFor();
  assert.deepEqual(await lastTurn(page, game), turn);

  await page.getByText('The wheel as a table').click();
  await page.locator('#sky').getByRole('link', { name: 'Show' }).click();
  await page.locator('.sky-table tbody tr').nth(9).waitFor();
});

test('on a phone, a tap picks a token or explains a sign', async () => {
  const game = await newGame({ viewport: PHONE, hasTouch: true, isMobile: true });
  const { page, view } = await toMove(game);
  // Nothing can be picked here, so no token's reach lies over the sign.
  const waiting = game.pages[1 - view.you];
  await Promise.all(game.pages.map((it) => open(it, game.path)));
  const { x, y, width } = await waiting.locator('.wheel').boundingBox();
  const aries = ((15 - 10 * view.summary.ascendant) * Math.PI) / 180;
  await waiting.touchscreen.tap(x + width * (0.5 - 0.425 * Math.cos(aries)), y + width * (0.5 + 0.425 * Math.sin(aries)));
  await waiting.locator('.explanation').getByText('6 · domicile: Mars, Pluto').waitFor();
  await waiting.locator('.explanation strong').tap();
  await waiting.locator('.explanation').waitFor({ state: 'detached' });
  await token(waiting, 'saturn').tap();
  await waiting.locator('.explanation').getByText('nature:').waitFor();

  const turn = view.legal.at(-1);
  // A neighbour's reach may lie over the token, and the wheel then asks which is meant.
  await token(page, turn.free).tap({ force: true });
  if (await page.locator('.crowd').isVisible()) await page.locator(`.crowd [value="${turn.free}"]`).tap();
  assert.ok(await option(page, 'free', turn.free).isChecked());
  if (await page.locator('.coach button').count()) await page.locator('.coach button').tap();
  await page.getByText('Details', { exact: true }).tap();
  await page.locator('.chooser-help:visible').tap();
  await page.locator('.explanation').getByText('What a pick would do').tap();
  await confirmButton(page).tap();
  await page.getByRole('heading', { name: /to move/ }).waitFor();
  assert.deepEqual(await lastTurn(page, game), turn);
});

test('on a small phone, a card that is won shows its picture and its button', async () => {
  const viewport = { width: 320, height: 568 };
  const game = await newGame({ viewport });
  const { page, turn } = await playUntil(game, takesACard);
  await open(page, game.path);
  await choose(page, turn);
  await confirmButton(page).click();
  for (const part of ['.card-face', 'button']) {
    const { y, height } = await page.locator(`.card-dialog[open] ${part}`).boundingBox();
    assert.ok(y >= 0 && y + height <= viewport.height, `${part} is out of sight`);
  }
});

test('a turn, and the card that it wins, need only the keyboard', async () => {
  const game = await newGame();
  const { page, turn } = await playUntil(game, takesACard);
  await open(page, game.path);
  const pressUntil = async (key, selector) => {
    for (let presses = 0; !(await page.locator(`:focus${selector}`).count()); presses++) {
      assert.ok(presses < 40, `${key} never reaches ${selector}`);
      await page.keyboard.press(key);
    }
  };
  for (const field of ['planet', 'free', 'work']) {
    if (await option(page, field, turn[field]).isChecked()) continue;
    await pressUntil('Tab', `[name="${field}"]`);
    await pressUntil('ArrowDown', `[value="${turn[field]}"]`);
    await page.keyboard.press('Space');
    await page.keyboard.press('Enter');
    assert.equal(await confirmButton(page).getAttribute('aria-busy'), 'false', 'Enter on a pick has sent the turn');
  }
  await pressUntil('Tab', ':is(.chooser-confirm button)');
  await page.keyboard.press('Enter');
  await page.locator('.card-dialog[open] button:focus').waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.play-turn:focus').waitFor();
  assert.deepEqual(await lastTurn(page, game), turn);

  await pressUntil('Tab', '.term');
  await page.locator('.explanation').getByText('domicile:').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.explanation').waitFor({ state: 'detached' });
});

test('a turn that cannot be sent says why, and keeps its choice for the next try', async () => {
  expectComplaint(/ERR_FAILED/);
  const game = await newGame({ viewport: PHONE });
  const { page, view } = await toMove(game);
  const turn = view.legal.at(-1);
  await open(page, game.path);
  await choose(page, turn);
  await page.route('**/action/take-turn', (route) => route.abort(), { times: 1 });
  await confirmButton(page).click();
  const { y, height } = await page.locator('.play-refusal .notice').boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.height, 'the reason is out of sight');

  await confirmButton(page).click();
  await page.getByRole('heading', { name: /to move/ }).waitFor();
  assert.equal(await page.locator('.play-refusal .notice').count(), 0);
  assert.deepEqual(await lastTurn(page, game), turn);
});

test('with no JavaScript, a turn refused as stale comes back as it was chosen', async () => {
  expectComplaint(/409/);
  const names = ['Cleo', 'Dara', 'Emil'];
  const game = await startGame(await Promise.all(names.map((name) => member(name, { javaScriptEnabled: false }))));
  const { page, view } = await toMove(game);
  const turn = view.legal.at(-1);
  await page.goto(game.path);
  await choose(page, turn);
  await api(game.pages[2], 'POST', `${game.path}/resign`, {});
  await confirmButton(page).click();
  await page.getByText('The table has changed').waitFor();
  await page.locator('.recent').getByText('resigns').waitFor();

  await confirmButton(page).click();
  await page.getByRole('heading', { name: /to move/ }).waitFor();
  assert.deepEqual(await lastTurn(page, game), turn);
});

test('a pick made before the wasm arrives is kept', async () => {
  const game = await newGame();
  const { page, view } = await toMove(game);
  const { free } = view.legal.at(-1);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.wasm', (route) => released.then(() => route.continue()));
  await page.goto(game.path, { waitUntil: 'domcontentloaded' });
  await choose(page, { free });
  release();
  await hydrated(page);
  await page.locator(`.wheel [data-ghost="${free}"]`).waitFor();
  assert.ok(await option(page, 'free', free).isChecked());
});

test('a bought planet joins its buyer, and can be the one that moves', async () => {
  const game = await newGame({}, { rounds: 360, purse: 1_000_000 });
  const { page, view, turn } = await playUntil(game, (turn) => turn.buy);
  await open(page, game.path);
  await takeTurn(page, turn);
  await page.locator(`.wheel [data-planet="${turn.buy}"] .token[data-seat="${view.you}"]`).waitFor();

  const next = await playUntil(game, ({ planet }) => planet === turn.buy);
  await showing(page, next.view.version);
  await takeTurn(page, next.turn);
  assert.deepEqual(await lastTurn(page, game), next.turn);
});

test('a spectator sees the set-up and each move, and has nothing to choose', async () => {
  const game = await newGame({}, { public: true });
  const spectator = await visitor();
  await open(spectator, game.path);
  assert.equal(await spectator.locator('#setup .card-face:visible').count(), 2);
  const { page, view } = await toMove(game);
  const { version } = await api(page, 'POST', `${game.path}/moves`, { version: view.version, ...view.legal[0] });
  await showing(spectator, version);
  assert.equal(await spectator.locator('.recent .log-head').count(), 1);
  assert.equal(await spectator.locator('.chooser').count(), 0);

  await token(spectator, 'saturn').click();
  await spectator.locator('.wheel-gauge[data-apex="saturn"]').waitFor({ state: 'attached' });
});

test('at one device each player is called by name, with a fresh choice', async () => {
  const page = await member('Host');
  const table = { game: 'astralida', seats: 2, kind: 'one-device', names: ['Ira', 'Jun'] };
  const { id } = await api(page, 'POST', '/tables', table);
  const game = { id, path: `/tables/${id}`, pages: [page, page] };
  await open(page, game.path);
  const called = [];
  while (called.length < 2) {
    called.push(/Ira|Jun/.exec(await page.locator('.turn-heading').innerText())?.[0]);
    assert.equal(await page.locator('[name="free"]:checked').count(), 0);
    await takeTurn(page, (await toMove(game)).view.legal[0]);
  }
  assert.deepEqual(called.sort(), ['Ira', 'Jun']);
});

test('the table fits a narrow screen in Russian and French, with everything unfolded', async () => {
  for (const locale of ['ru', 'fr']) {
    const game = await newGame({ extraHTTPHeaders: { 'accept-language': locale } });
    const { page, turn } = await playUntil(game, takesACard);
    await open(page, game.path);
    assert.equal(await page.locator('html').getAttribute('lang'), locale);
    await choose(page, turn);
    await page.locator('.play details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await page.locator('.sky-table').waitFor();
    await screenshots(page, `astralida-${locale}`);
    await audit(page, { axe: locale === 'ru' });
  }
});

test('a turn played by a missed deadline is marked in the log', async () => {
  const game = await newGame();
  const { page } = await toMove(game);
  await open(page, game.path);
  await page.request.post('/test/clock', { data: { seconds: 3 * 24 * 3600 + 60 } });
  await page.locator('.recent .log-head:has([data-seat="0"])').getByText('missed deadline').waitFor();
});
