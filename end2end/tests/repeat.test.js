// Pressing twice acts once, and Back shows a fresh page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OUTAGE, PASSWORD, api, hydrated, open, stage } from '../harness/index.js';

/** @typedef {import('playwright-core').Page} Page */

const { visitor, member, members, expectComplaint } = stage([], { backForwardCache: true });

/**
 * Presses a button again once the site has acted on the first press, but before the browser has that answer.
 * @param {Page} page
 * @param {import('playwright-core').Locator} button
 * @param {() => Promise<unknown>} [meanwhile]
 */
async function pressTwice(page, button, meanwhile) {
  await button.scrollIntoViewIfNeeded();
  const box = await button.boundingBox();
  assert.ok(box);
  const press = () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  let posts = 0;
  const acted = new Promise((resolve) => {
    page.route('**', async (route) => {
      const request = route.request();
      if (!request.isNavigationRequest() || request.method() !== 'POST' || ++posts > 1) return route.continue();
      const headers = await request.allHeaders();
      resolve(await fetch(request.url(), { method: 'POST', headers, body: request.postData(), redirect: 'manual' }));
    });
  });
  await press();
  await acted;
  await meanwhile?.();
  await Promise.all([page.waitForEvent('load'), press()]);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  assert.equal(posts, 2);
}

/** @param {Page} page */
const games = async (page) => (await api(page, 'GET', '/tables')).length;

/**
 * A page that comes back from the browser's memory never loads.
 * @param {Page} page
 */
const goBack = (page) => page.goBack({ waitUntil: 'commit' });

for (const javaScriptEnabled of [true, false]) {
  const how = javaScriptEnabled ? 'with JavaScript' : 'without JavaScript';

  test(`two presses make one guest and one game, and a press after Back makes another, ${how}`, async () => {
    const page = await visitor({ javaScriptEnabled });
    await page.goto('/');
    await pressTwice(page, page.getByRole('button', { name: 'Play a bot now' }));
    assert.match(page.url(), /\/tables\//);
    assert.equal(await games(page), 1);

    await page.goto('/new/astralida');
    for (const count of [2, 3]) {
      await page.getByRole('button', { name: 'Create the table' }).click();
      await page.waitForURL(/\/tables\//);
      assert.equal(await games(page), count);
      await goBack(page);
    }
  });

  test(`a reload shows the same recovery code, and after signing out Back shows nothing private, ${how}`, async () => {
    expectComplaint(/status of 401/);
    const name = javaScriptEnabled ? 'Ada' : 'Boris';
    const page = await member(name, { javaScriptEnabled });
    await page.goto('/account/security');
    await page.locator('#new-recovery-code-current').fill(PASSWORD);
    await page.locator('#new-recovery-code-current').press('Enter');
    const code = await page.locator('.secret').innerText();
    await page.reload();
    assert.equal(await page.locator('.secret').innerText(), code);

    for (const path of ['/account/tokens', '/account/data', '/account']) await page.goto(path);
    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.waitForURL('/');
    for (let step = 0; step < 3; step++) {
      await goBack(page);
      await page.getByRole('heading', { name: 'Sign in' }).waitFor();
      assert.equal(await page.getByText(name).count(), 0);
    }
  });
}

test('a page that a browser keeps for Back regardless is hidden and loaded again', async () => {
  const page = await member('Cy');
  await open(page, '/account');
  const restore = () => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })) && document.body.hidden;
  const [, wasHidden] = await Promise.all([page.waitForEvent('load'), page.evaluate(restore)]);
  assert.ok(wasHidden);
});

test('a live update leaves a form alone, and neither it nor a quick answer lets a double click seat two bots', async () => {
  // Coming online twice in a row may catch the socket while it connects.
  expectComplaint(OUTAGE);
  const page = await member('Dora');
  const { id } = await api(page, 'POST', '/tables', { game: 'astralida', seats: 6 });
  const seated = async () => (await api(page, 'GET', `/tables/${id}`)).players.length;
  const novice = page.locator('button[value=novice]');
  await open(page, `/tables/${id}`);

  await novice.focus();
  const before = await novice.elementHandle();
  for (let update = 0; update < 2; update++) {
    const wake = page.evaluate(() => dispatchEvent(new Event('online')));
    await Promise.all([page.waitForResponse(`/tables/${id}`), wake]);
  }
  assert.ok(await before?.evaluate((button) => button.isConnected && button.matches(':focus')));

  await pressTwice(page, novice, () => page.waitForResponse(`/tables/${id}`).then((renewal) => renewal.finished()));
  assert.equal(await seated(), 2);

  // The second click of a double click, on the page that answered the first.
  await hydrated(page);
  const isIgnored = (/** @type {Element} */ button) =>
    !button.dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true, cancelable: true }));
  assert.ok(await novice.evaluate(isIgnored));
  await Promise.all([page.waitForEvent('load'), novice.click()]);
  assert.equal(await seated(), 3);
});

test('time is given once for a press whose answer was lost, and again for a later press', async () => {
  expectComplaint(OUTAGE);
  const players = await members('Eve', 'Fay');
  const { id, invite } = await api(players[0], 'POST', '/tables', { game: 'astralida', seats: 2 });
  const { you, to_move: awaited } = await api(players[1], 'POST', `/tables/${id}/join`, { invite });
  const page = players[you === awaited ? 0 : 1];
  const deadline = async () => (await api(page, 'GET', `/tables/${id}`)).players[awaited].clock.deadline;
  const first = await deadline();
  const daysGiven = async () => ((await deadline()) - first) / 86_400_000;
  const button = page.getByRole('button', { name: 'Give another day' });
  const press = async () => {
    // Any sooner would be a double click.
    await page.waitForTimeout(600);
    await Promise.all([page.waitForResponse('/action/give-time'), button.click()]);
  };
  await open(page, `/tables/${id}`);

  await page.route('/action/give-time', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button.dblclick();
  await page.getByText('The site cannot be reached').waitFor();
  await press();
  assert.equal(await daysGiven(), 1);
  await press();
  assert.equal(await daysGiven(), 2);
});
