import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame, toMove } from '../harness/astralida.js';
import { PHONE, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';

const { visitor, members } = stage();

/** @typedef {import('playwright-core').Page} Page */

const PLANETS = ['sun', 'moon', 'mercury', 'venus', 'mars', 'jupiter', 'saturn', 'uranus', 'neptune', 'pluto'];

/**
 * A right move and a wrong one, which the API tells to whoever has answered.
 * @param {Page} page
 * @param {string} path of the puzzle in the API
 * @param {any} puzzle
 */
async function moves(page, path, { summary, to_move }) {
  const owned = summary.seats.flatMap((/** @type {any} */ seat) => seat.planets);
  for (const planet of summary.seats[to_move].planets) {
    for (const free of PLANETS.filter((planet) => !owned.includes(planet))) {
      const { solved, best } = await api(page, 'POST', `${path}/answer`, { planet, free });
      if (!solved) return { right: best.turn, wrong: { planet, free } };
    }
  }
  throw new Error('every move is right');
}

/**
 * Asks on a device of its own, so that nobody's progress changes.
 * @param {number} id
 */
async function movesOf(id) {
  const page = await visitor();
  return moves(page, `/puzzles/${id}`, await api(page, 'GET', `/puzzles/${id}`));
}

/**
 * @param {Page} page
 * @param {{planet: string, free: string}} move
 */
async function pick(page, { planet, free }) {
  for (const value of [planet, free]) {
    const input = page.locator(`.puzzle-planets input[value="${value}"]`);
    if (!(await input.isChecked())) await input.check();
  }
}

/**
 * @param {Page} page
 * @param {boolean} rightly
 */
async function confirm(page, rightly) {
  await page.locator('.puzzle-move button.primary').click();
  await page.locator(rightly ? '.puzzle-verdict.solved' : '.puzzle-verdict:not(.solved)').waitFor();
}

test('a visitor meets every theme, sees no sum before answering, and both sums after a wrong answer', async () => {
  const page = await visitor();
  await open(page, '/puzzles');
  await page.getByRole('link', { name: 'Solve the first puzzle' }).click();
  const themes = new Set();
  for (let count = 0; count < 7; count++) {
    await page.locator('.puzzle-move').waitFor();
    await hydrated(page);
    const id = Number(new URL(page.url()).pathname.split('/').pop());
    const [{ right, wrong }, { theme }] = [await movesOf(id), await api(page, 'GET', `/puzzles/${id}`)];
    const rightly = count < 4;
    themes.add(theme);
    await pick(page, rightly ? right : wrong);
    assert.equal(await page.locator('.wheel-value:visible, .sum').count(), 0);
    if (count === 3) await audit(page);
    await screenshots(page, `puzzle-${theme}`);
    await confirm(page, rightly);
    assert.equal(await page.locator('.puzzle-sums > section').count(), rightly ? 1 : 2);
    if (count === 2) await page.getByText('Your level: 2').waitFor();
    if (count === 5) await audit(page);
    await screenshots(page, `puzzle-${theme}-verdict`);
    await page.getByRole('link', { name: 'Next puzzle' }).click();
  }
  assert.equal(themes.size, 7);

  await open(page, '/puzzles');
  await page.getByText('4 of 350 solved').waitFor();
  assert.equal(await page.getByText('to try again').count(), 3);
  await screenshots(page, 'puzzles');
  await audit(page);
});

test('a puzzle is solved by tapping the wheel, and fits a narrow phone in every language', async () => {
  const { right, wrong } = await movesOf(3);
  const page = await visitor({ viewport: PHONE, hasTouch: true });
  await open(page, '/puzzles/1');
  const first = (await movesOf(1)).right;
  await page.locator(`[data-planet="${first.free}"] .token-face`).tap({ force: true });
  await confirm(page, true);

  for (const locale of ['ru', 'fr']) {
    const page = await visitor({ locale, viewport: { width: 320, height: 640 } });
    for (const path of ['/puzzles', '/puzzles/7', ...[wrong, right].map((move) => `/puzzles/3?planet=${move.planet}&free=${move.free}&confirmed`)]) {
      await open(page, path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, `${locale} ${path}`);
    }
    await screenshots(page, `puzzle-${locale}`);
  }
});

test('a puzzle is solved with no JavaScript, and its theme is kept', async () => {
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto('/puzzles');
  await page.getByRole('link', { name: 'Find the card' }).click();
  await pick(page, (await movesOf(3)).right);
  await page.locator('.puzzle-move .scriptless').click();
  await page.waitForURL(/free=/);
  assert.ok((await page.locator('.puzzle-terms li').count()) > 1);
  await confirm(page, true);
  await page.getByRole('link', { name: 'Next puzzle' }).click();
  await page.getByRole('heading', { name: 'Find the card' }).waitFor();
  assert.match(page.url(), /\/puzzles\/10\?theme=card$/);
});

test('a review offers a player their own missed cards', async () => {
  const game = await startGame(await members('Ada', 'Boris'), { rounds: 12 });
  for (let turn = 0; turn < 24; turn++) {
    const { page, view } = await toMove(game);
    await api(page, 'POST', `${game.path}/moves`, { version: view.version, ...view.legal[0] });
  }
  const lists = await Promise.all(game.pages.map((page) => api(page, 'GET', `${game.path}/puzzles`)));
  lists.forEach((missed, seat) => assert.ok(missed.every((/** @type {any} */ puzzle) => puzzle.to_move === seat)));
  const seat = lists.findIndex((missed) => missed.length > 0);
  const [page, [first]] = [game.pages[seat], lists[seat]];

  await open(page, `${game.path}/review`);
  await page.locator('.review-luck').waitFor();
  assert.equal(await page.locator('.review-missed a').count(), lists[seat].length);
  await screenshots(page, 'review-missed');
  await page.locator('.review-missed a').first().click();
  await page.getByRole('heading', { name: 'A card that you missed' }).waitFor();
  await hydrated(page);
  await pick(page, (await moves(page, `${game.path}/puzzles/${first.id}`, first)).right);
  await confirm(page, true);
  await page.getByText('You take the card.').waitFor();
});
