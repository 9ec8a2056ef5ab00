// Playing Astralida, on the page as a person does, or through the API to reach a position quickly.

import assert from 'node:assert/strict';
import { api } from './index.js';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{planet: string, free?: string, work?: string, buy?: string}} Turn */
/** @typedef {{id: string, path: string, pages: Page[]}} Game `pages` is in the order of seats */

/**
 * Starts a game between these accounts.
 * @param {Page[]} players
 * @param {object} [options] more of the new table's fields
 * @returns {Promise<Game>}
 */
export async function startGame(players, options = {}) {
  const [host, ...others] = players;
  const { id, invite } = await api(host, 'POST', '/tables', { game: 'astralida', seats: players.length, ...options });
  for (const page of others) await api(page, 'POST', `/tables/${id}/join`, { invite });
  return seated(id, players);
}

/**
 * @param {string} id a table that has started
 * @param {Page[]} players
 * @returns {Promise<Game>}
 */
export async function seated(id, players) {
  const pages = [];
  for (const page of players) pages[(await api(page, 'GET', `/tables/${id}`)).you] = page;
  return { id, path: `/tables/${id}`, pages };
}

/**
 * The path of a practice table at Mars's turn in round 4, with a 1 thrown. Mars, the Moon and the Sun have moved
 * 3, 3 and 6 cells from where they began, and the ring has turned by 4.
 * @param {Page} page
 * @param {{cells: Record<string, number>, ascendant?: number, short_exile?: boolean}} start
 */
export async function practice(page, { cells, ascendant = 0, short_exile = false }) {
  const round = [
    { type: 'houses', die: 1 },
    { type: 'turn', seat: 0, die: 1, planet: 'mars', free: 'sun' },
    { type: 'turn', seat: 1, die: 1, planet: 'moon', free: 'sun' },
  ];
  const [{ id }] = await api(page, 'POST', '/import', {
    format: 'astralida',
    version: short_exile ? 2 : 1,
    options: { rounds: 4, purse: 5000, short_exile },
    seats: [{ name: 'Ada', planet: 'mars' }, { name: 'Boris', planet: 'moon' }],
    setup: { ascendant, cells },
    events: [...round, ...round, ...round, ...round],
  });
  return `/tables/${(await api(page, 'POST', `/tables/${id}/branch`, { at: 10 })).id}`;
}

/**
 * The table as the player to move sees it, with their legal turns.
 * @param {Game} game
 * @returns {Promise<{page: Page, view: any}>}
 */
export async function toMove({ path, pages }) {
  const anyone = /** @type {Page} */ (pages.find(Boolean));
  const page = pages[(await api(anyone, 'GET', path)).to_move] ?? anyone;
  return { page, view: await api(page, 'GET', `${path}?legal=true`) };
}

/**
 * The turn that takes most: a planet, else a card.
 * @param {Turn[]} legal
 */
export function greediest(legal) {
  return legal.find((turn) => turn.buy) ?? legal.find((turn) => turn.work) ?? legal[0];
}

/**
 * Plays greedily through the API until a legal turn is the wanted one, and stops before it.
 * @param {Game} game
 * @param {(turn: Turn, view: any) => unknown} isWanted
 * @returns {Promise<{page: Page, view: any, turn: Turn}>}
 */
export async function playUntil(game, isWanted) {
  for (;;) {
    const { page, view } = await toMove(game);
    assert.equal(view.status, 'playing', 'the game ended before the wanted turn');
    const turn = view.legal.find((/** @type {Turn} */ turn) => isWanted(turn, view));
    if (turn) return { page, view, turn };
    await api(page, 'POST', `${game.path}/moves`, { version: view.version, ...greediest(view.legal) });
  }
}

/**
 * @param {Page} page
 * @param {string} field planet, free, work or buy
 * @param {string} [planet]
 */
export function option(page, field, planet) {
  return page.locator(`.chooser input[name="${field}"][value="${planet}"]`);
}

/**
 * Picks a turn in the chooser, and sends nothing.
 * @param {Page} page
 * @param {Turn} turn
 */
export async function choose(page, turn) {
  for (const field of /** @type {const} */ (['planet', 'free', 'work', 'buy'])) {
    const input = option(page, field, turn[field]);
    if (turn[field] && !(await input.isChecked())) await input.check();
  }
}

/** @param {Page} page */
export function confirmButton(page) {
  return page.locator('.chooser-confirm button');
}

/**
 * Waits until the page shows this version of the table.
 * @param {Page} page
 * @param {number} version
 */
export async function showing(page, version) {
  await page.locator(`.play[data-version="${version}"]`).waitFor();
}

/**
 * Takes a turn on an open page, whatever the coach says, and puts away the card that it wins.
 * @param {Page} page
 * @param {Turn} turn
 */
export async function takeTurn(page, turn) {
  const version = await page.locator('.play').getAttribute('data-version');
  await choose(page, turn);
  await confirmButton(page).click();
  const [played, question] = [page.locator(`.play:not([data-version="${version}"])`), page.locator('[data-tip="passing"]')];
  await played.or(question).first().waitFor();
  if (await question.count()) await confirmButton(page).click();
  await played.waitFor();
  if (turn.work) await page.locator('.card-dialog[open] button').click();
}

/**
 * The last turn in the game's record, without its seat and die.
 * @param {Page} page
 * @param {Game} game
 * @returns {Promise<Turn>}
 */
export async function lastTurn(page, game) {
  const { events } = await api(page, 'GET', `${game.path}/record`);
  const turn = events.findLast((/** @type {{type: string}} */ event) => event.type === 'turn');
  const parts = ['planet', 'free', 'work', 'buy'].filter((part) => turn[part]);
  return /** @type {Turn} */ (Object.fromEntries(parts.map((part) => [part, turn[part]])));
}
