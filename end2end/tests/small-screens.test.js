// Astralida's table on phones and tablets.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose, confirmButton, greediest, lastTurn, option, playUntil, practice, showing, startGame, takeTurn, toMove,
} from '../harness/astralida.js';
import { api, audit, open, screenshot, stage } from '../harness/index.js';

const { member } = stage();
const SCREENS = {
  phone: { width: 375, height: 667 },
  'phone-sideways': { width: 667, height: 375 },
  tablet: { width: 768, height: 1024 },
  'tablet-sideways': { width: 1024, height: 768 },
};
const touch = (viewport = SCREENS.phone, locale = 'en') => ({ viewport, locale, hasTouch: true, isMobile: true });
let accounts = 0;

async function newGame(device, table = {}, seats = 2) {
  const players = [];
  while (players.length < seats) players.push(await member(`Player${++accounts}`, device));
  return startGame(players, { rounds: 36, ...table });
}

/** The boxes of those elements that are shown. */
function boxes(page, selector) {
  return page.locator(selector).evaluateAll((all) => {
    const measure = (element) => ({ name: element.outerHTML.slice(0, 80), ...element.getBoundingClientRect().toJSON() });
    return all.map(measure).filter(({ width }) => width > 1);
  });
}

/** All that a turn needs is in the window, which has not been scrolled. */
async function assertOnOneScreen(page) {
  const { width, height } = page.viewportSize();
  assert.deepEqual(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]), [0, width]);
  const always = ['.play .wheel', ':is(.play-board, .turn-heading) > .die', '.purse', '.seat-count', '.tile', '.chooser-confirm > p', '.chooser-confirm button'];
  for (const selector of [...always, '.offer:not(.hindered)']) {
    const found = await boxes(page, selector);
    assert.ok(found.length > 0 || !always.includes(selector), `there is no ${selector}`);
    for (const box of found) {
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width + 0.5 && box.bottom <= height + 0.5, JSON.stringify(box));
    }
  }
  const [wheel] = await boxes(page, '.play .wheel');
  assert.ok(wheel.width >= 300, `the wheel is only ${wheel.width} px wide`);
}

for (const [name, viewport] of Object.entries(SCREENS)) {
  test(`on a ${name}, a turn that takes a card needs no scrolling`, async () => {
    const game = await newGame(touch(viewport));
    const { page, turn } = await playUntil(game, (turn, view) => turn.work && !turn.buy && view.summary.round > 5);
    await open(page, game.path);
    await assertOnOneScreen(page);
    await screenshot(page, `${name}-fresh`);
    await choose(page, turn);
    await assertOnOneScreen(page);
    await screenshot(page, `${name}-chosen`);
    await confirmButton(page).tap();
    await page.locator('.card-dialog[open] .card-face').waitFor();
    await screenshot(page, `${name}-card`);
    assert.ok(await page.locator('.card-dialog').evaluate((card) => card.scrollHeight <= card.clientHeight + 1), 'the card scrolls');
    assert.deepEqual(await lastTurn(page, game), turn);
  });
}

test('every turn of a game fits a phone, with targets of 44 px', async () => {
  const game = await newGame(touch(), { rounds: 12 });
  const [page] = game.pages;
  await open(page, game.path);
  for (let round = 1; round <= 12; round++) {
    const { view } = await playUntil(game, (_, view) => view.you === 0);
    await showing(page, view.version);
    await choose(page, greediest(view.legal));
    await assertOnOneScreen(page);
    const targets = '.tile, .offer:not(.hindered), .corner, .brief-switch summary, .chooser-confirm button, .table-bar .menu';
    for (const box of await boxes(page, targets)) assert.ok(Math.min(box.width, box.height) >= 43.5, JSON.stringify(box));
    await takeTurn(page, greediest(view.legal));
  }
});

test('a turn with two planets, a card and a purchase fits a phone in Russian and French', async () => {
  for (const locale of ['ru', 'fr']) {
    const game = await newGame(touch(SCREENS.phone, locale), { rounds: 360, purse: 1_000_000 });
    const hasTwo = (view) => view.summary.seats[view.you].planets.length > 1;
    const { page, turn } = await playUntil(game, (turn, view) => turn.work && turn.buy && hasTwo(view));
    await open(page, game.path);
    await choose(page, turn);
    await screenshot(page, `phone-buying-${locale}`);
    await assertOnOneScreen(page);
  }
});

test('nine players fit a phone', async () => {
  const game = await newGame(touch(), {}, 9);
  const { page } = await playUntil(game, (_, view) => view.summary.round > 1);
  await open(page, game.path);
  await screenshot(page, 'phone-nine');
  await assertOnOneScreen(page);
  assert.equal((await boxes(page, '.purse')).length, 9);
});

test('the sums and the hands open in sheets, with or without JavaScript', async () => {
  for (const javaScriptEnabled of [true, false]) {
    const game = await newGame({ ...touch(), javaScriptEnabled });
    const { page, turn } = await playUntil(game, (turn, view) => turn.work && view.summary.seats[view.you].cards.length);
    await (javaScriptEnabled ? open(page, game.path) : page.goto(game.path));
    await choose(page, { planet: turn.planet, free: turn.free });
    if (javaScriptEnabled) await audit(page);
    else await page.locator('.scriptless').tap();
    await page.locator(`[data-ghost="${turn.free}"]`).waitFor();
    if (await page.locator('.coach button').count()) await page.locator('.coach button').tap();
    const [sum, hand] = [page.locator('.sum summary').first(), page.locator('.hand summary').first()];
    assert.deepEqual([await sum.isVisible(), await hand.isVisible()], [false, false]);

    await page.locator('.turn-sheet .brief-switch summary').tap();
    await sum.locator('b').tap();
    assert.match(await page.locator('.sum[open]').innerText(), /\(\d \+ \d\)²? = \d+/);
    await screenshot(page, 'phone-turn-sheet');
    await page.touchscreen.tap(180, 10);
    await sum.waitFor({ state: 'hidden' });

    await page.locator('.seats-sheet .brief-switch summary').tap();
    await hand.waitFor();
    if (!javaScriptEnabled) continue;
    await screenshot(page, 'phone-seats-sheet');
    await page.keyboard.press('Escape');
    await hand.waitFor({ state: 'hidden' });
  }
});

test('a tap within 22 px of a planet picks it, and in a crowded cell asks which', async () => {
  const page = await member('Crowded', touch());
  const cells = { moon: 30, mercury: 12, venus: 12, jupiter: 12, saturn: 13, uranus: 21, neptune: 27, pluto: 27, sun: 0, mars: 1 };
  await open(page, await practice(page, { cells }));
  const centre = async (planet) => {
    const [{ x, y, width, height }] = await boxes(page, `[data-planet="${planet}"] .token-face`);
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = await centre('uranus');
  for (const [right, down] of [[21.5, 0], [-21.5, 0], [0, 21.5], [0, -21.5]]) {
    await option(page, 'free', 'sun').check();
    await page.touchscreen.tap(x + right, y + down);
    assert.ok(await option(page, 'free', 'uranus').isChecked(), `${right}, ${down}`);
  }

  for (const planet of ['mercury', 'venus', 'jupiter', 'saturn']) {
    await page.touchscreen.tap(...(await centre(planet)));
    const button = page.locator(`.crowd button[value="${planet}"]`);
    await button.waitFor();
    for (const box of await boxes(page, '.crowd button')) assert.ok(Math.min(box.width, box.height) >= 44);
    await screenshot(page, 'phone-crowd');
    await button.tap();
    assert.ok(await option(page, 'free', planet).isChecked(), planet);
  }
  assert.equal(await page.locator('.crowd:visible, .explanation').count(), 0);
});

test('another seat’s turn says what it paid you, and can be played again', async () => {
  const game = await newGame(touch(), { rounds: 360 });
  const purse = (view, seat) => view.summary.seats[seat].purse;
  for (;;) {
    const { page: mover, view } = await toMove(game);
    const other = 1 - view.you;
    const after = await api(mover, 'POST', `${game.path}/moves`, { version: view.version, ...view.legal[0] });
    const paid = purse(after, other) - purse(view, other);
    if (paid === 0 || view.summary.round === 1) continue;

    const page = game.pages[other];
    await open(page, game.path);
    assert.match(await page.locator('.turn-news').innerText(), new RegExp(`Player\\d+\\W* pays you ${paid.toLocaleString('en')}\\.`));
    const shows = (amount) => page.locator('.seat.you .purse b').getByText(amount.toLocaleString('en'), { exact: true }).waitFor();
    await page.getByRole('button', { name: 'Replay on the wheel' }).tap();
    await shows(purse(view, other));
    await shows(purse(after, other));
    break;
  }
});

test('a card, coins and the die are heard, until the sound is switched off', async () => {
  const game = await newGame(touch());
  const { page, turn } = await playUntil(game, (turn) => turn.work);
  await page.addInitScript(() => {
    window.heard = [];
    for (const sound of ['die', 'coins', 'card']) addEventListener(`sound-${sound}`, () => window.heard.push(sound));
    window.voices = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.voices++;
      start.apply(this, when);
    };
  });
  const waitForOwnTurn = async () => {
    const next = await playUntil(game, (_, view) => game.pages[view.you] === page);
    await showing(page, next.view.version);
    return next.turn;
  };
  await open(page, game.path);
  await takeTurn(page, turn);
  const next = await waitForOwnTurn();
  await page.waitForFunction(() => new Set(window.heard).size === 3 && window.voices > 0);

  await page.getByRole('button', { name: 'Sound', pressed: true }).tap();
  await open(page, game.path);
  await page.getByRole('button', { name: 'Sound', pressed: false }).waitFor();
  await takeTurn(page, next);
  await waitForOwnTurn();
  assert.deepEqual(await page.evaluate(() => [window.heard, window.voices]), [[], 0]);
});
