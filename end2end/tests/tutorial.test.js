import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, confirmButton, option, takeTurn } from '../harness/astralida.js';
import { PASSWORD, PHONE, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';

const { visitor } = stage();

/** For each lesson: a turn that misses the point, the turn that it teaches, and the purse that its text promises. */
const LESSONS = {
  moving: [{ free: 'venus' }, { free: 'moon' }, '500'],
  aspects: [{ free: 'mars' }, { free: 'jupiter' }, `${500 + 36}`],
  strength: [{ free: 'mars' }, { free: 'jupiter' }, `${500 + 64}`],
  houses: [{ free: 'pluto' }, { free: 'jupiter' }, `${500 + 162}`],
  exile: [{ free: 'moon' }, { planet: 'mars', free: 'moon' }],
  working: [{ free: 'moon' }, { free: 'moon', work: 'moon' }, `${500 + 16 - 32}`],
  buying: [{ free: 'venus' }, { free: 'venus', work: 'venus', buy: 'venus' }],
};

test('the seven lessons lead a visitor into a game against the novice, which is kept on signing up', async () => {
  const page = await visitor();
  await open(page, '/learn');
  await screenshots(page, 'learn');
  await page.getByRole('link', { name: 'Begin the first lesson' }).click();

  for (const [id, [wrong, right, purse]] of Object.entries(LESSONS)) {
    await page.waitForURL(`/learn/${id}`);
    await hydrated(page);
    await choose(page, wrong);
    await confirmButton(page).click();
    await page.getByRole('heading', { name: 'Not quite' }).waitFor();
    assert.equal(await page.getByRole('link', { name: 'Continue' }).count(), 0);
    await page.getByRole('link', { name: 'Try again' }).click();

    await choose(page, right);
    await screenshots(page, `lesson-${id}`);
    await confirmButton(page).click();
    if (right.work) await page.locator('.card-dialog[open] button').click();
    await page.getByRole('heading', { name: 'Well done' }).waitFor();
    if (purse) assert.equal(await page.locator('.seat[data-seat="0"] .purse b').textContent(), purse, id);
    if (right.buy) await audit(page);
    await page.getByRole('link', { name: 'Continue' }).click();
  }

  await page.getByRole('button', { name: 'Play against Novice' }).click();
  await page.waitForURL(/\/tables\//);
  await hydrated(page);
  const table = new URL(page.url()).pathname;
  await confirmButton(page).waitFor();
  await takeTurn(page, (await api(page, 'GET', `${table}?legal=true`)).legal[0]);
  const { you } = await api(page, 'GET', table);

  await page.goto('/sign-up');
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign up' }).click();
  await page.waitForURL((url) => url.pathname !== '/sign-up');

  const elsewhere = await visitor();
  await api(elsewhere, 'POST', '/session', { name: 'Ada', password: PASSWORD });
  const { seats, events } = await api(elsewhere, 'GET', `${table}/record`);
  assert.equal(seats[you].name, 'Ada');
  assert.match(seats[1 - you].name, /novice/i);
  assert.ok(events.some((event) => event.type === 'turn' && event.seat === you));
});

test('a lesson is done by tapping the wheel on a phone', async () => {
  const page = await visitor({ viewport: PHONE, hasTouch: true });
  await open(page, '/learn/moving');
  await page.locator('[data-planet="moon"] .token-face').tap({ force: true });
  await confirmButton(page).tap();
  await page.getByRole('heading', { name: 'Well done' }).waitFor();
});

test('a lesson is done with no JavaScript', async () => {
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto('/learn/working');
  await option(page, 'free', 'moon').check();
  await page.locator('.chooser .scriptless').click();
  await option(page, 'work', 'moon').check();
  await confirmButton(page).click();
  await page.getByRole('link', { name: 'Continue' }).click();
  await page.waitForURL('/learn/buying');
});
