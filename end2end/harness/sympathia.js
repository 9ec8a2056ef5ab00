// Playing a story, through its desk and through the API.

import { api } from './index.js';

/** @typedef {import('playwright-core').Page} Page */

/** The usual deadline, in seconds. */
export const DEADLINE = 3 * 24 * 60 * 60;

/** @type {(page: Page) => import('playwright-core').Locator} */
export const desk = (page) => page.locator('#now');
/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => desk(page).getByRole('button', { name, exact: true }).click();
/** @type {(page: Page, text: string) => Promise<void>} */
export const sees = (page, text) => page.locator('#story-book').getByText(text).first().waitFor();
/** @type {(page: Page, seconds: number) => Promise<unknown>} */
export const waits = (page, seconds) => page.request.post('/test/clock', { data: { seconds } });
/** @type {(page: Page, group: string, place?: number) => import('playwright-core').Locator} */
export const claim = (page, group, place = 0) => desk(page).getByRole('group', { name: group }).getByRole('checkbox').nth(place);

/**
 * Sends the form on the desk, and waits until the next one has replaced it.
 * @param {Page} page
 * @param {string} name of the button
 */
export async function send(page, name) {
  const form = await page.locator('.desk-form form').elementHandle();
  await press(page, name);
  await page.waitForFunction((form) => !form?.isConnected && !document.querySelector('#now[aria-busy=true]'), form);
}

/**
 * Fills in an action, and does not send it.
 * @param {Page} page
 * @param {string} against
 * @param {string} text
 * @param {string} aim
 */
export async function tell(page, against, text, aim) {
  await desk(page).getByLabel('Your action').fill(text);
  await desk(page).getByRole('radio', { name: against }).check();
  await desk(page).getByLabel('The aspect that you aim for').fill(aim);
}

/**
 * The pages in the order of their seats.
 * @param {Page[]} pages
 * @param {string} id
 */
export async function seated(pages, id) {
  const seats = await Promise.all(pages.map(async (page) => (await api(page, 'GET', `/tables/${id}`)).you));
  return seats.map((_, seat) => pages[seats.indexOf(seat)]);
}

/**
 * @param {Page} page
 * @param {string} id
 * @param {object} command
 */
export async function command(page, id, command) {
  const { step } = await api(page, 'GET', `/tables/${id}`);
  return api(page, 'POST', `/tables/${id}/commands`, { step, command });
}

/**
 * A story whose characters are yet to be chosen. Unless told otherwise, the host narrates.
 * @param {Page[]} pages
 * @param {object} [options] more fields for the new table
 */
export async function uncast(pages, options) {
  const { id, invite } = await api(pages[0], 'POST', '/tables', { game: 'sympathia', seats: pages.length, ...options });
  for (const page of pages.slice(1)) await api(page, 'POST', `/tables/${id}/join`, { invite });
  return { id, seats: await seated(pages, id) };
}

/**
 * A story at its first turn, in which each seat has the ready character of its own number.
 * @param {Page[]} pages
 * @param {object} [options] more fields for the new table
 */
export async function story(pages, options) {
  const { id, seats } = await uncast(pages, options);
  const { awaiting } = await api(pages[0], 'GET', `/tables/${id}`);
  for (const ready of awaiting) await command(seats[ready], id, { type: 'choose', ready });
  return { id, seats };
}
