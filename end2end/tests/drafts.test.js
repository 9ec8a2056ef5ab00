// Each way of losing typed text, tried on each field that takes more than a word.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../harness/astralida.js';
import { OUTAGE, PASSWORD, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';
import { command, story } from '../harness/sympathia.js';

const { visitor, member, members, expectComplaint } = stage();

const TEXT = 'Марс, "the red" </textarea> & co';
const stored = (page) => page.evaluate(() => Object.values(localStorage).join());
const holds = async (field, text) => field.page().waitForFunction(([field, text]) => field.value === text, [await field.elementHandle(), text]);
const signIn = (page, name) => api(page, 'POST', '/session', { name, password: PASSWORD });

async function navigate(page, act) {
  await Promise.all([page.waitForEvent('load'), act()]);
  await hydrated(page);
}

/** A story in which `page` is to tell, with a message to report. */
async function table(tag) {
  const { id, seats } = await story(await members(`Ada${tag}`, `Bob${tag}`, `Cyd${tag}`));
  await api(seats[1], 'POST', `/tables/${id}/chat`, { text: 'Boo' });
  const { players } = await api(seats[0], 'GET', `/tables/${id}`);
  return { id, seats, page: seats[0], names: players.map(({ name }) => name) };
}

/** Where each field is, and what must be pressed to see it. */
const FIELDS = {
  telling: { path: (id) => `/tables/${id}`, field: '#telling' },
  chat: { path: (id) => `/tables/${id}`, field: '.composer [name=text]' },
  note: { path: (id) => `/tables/${id}`, field: '.notes textarea', opener: '.notes summary' },
  premise: { path: () => '/new/sympathia', field: '[name="options[text]"]', opener: '.own-choice' },
  report: { path: (id) => `/report/${id}/chat/1`, field: '[name=reason]' },
  import: { path: () => '/import', field: '#text' },
};

for (const [name, { path, field: selector, opener }] of Object.entries(FIELDS)) {
  const begin = async (tag) => {
    const at = await table(`${tag}${name}`);
    // A note that reached the site would need no draft.
    await at.page.route('/action/save-note', (route) => route.abort());
    expectComplaint(OUTAGE);
    await open(at.page, path(at.id));
    if (opener) await at.page.locator(opener).click();
    const field = at.page.locator(selector);
    await field.fill(TEXT);
    return { ...at, field, address: path(at.id) };
  };

  test(`${name}: a text survives a reload, Back, a live update, a language, a theme and a lost network`, async () => {
    const { id, seats, page, field, address } = await begin('1');
    const survives = async (act) => {
      await act();
      await hydrated(page);
      await holds(field, TEXT);
      await field.waitFor();
    };
    await survives(() => page.reload());
    await survives(() => open(page, '/cards').then(() => page.goBack()));
    await survives(async () => {
      await command(page, id, { type: 'abstain', on: true });
      await api(seats[1], 'POST', `/tables/${id}/chat`, { text: 'Still there?' });
      if (address === `/tables/${id}`) await page.getByRole('button', { name: 'Take part again' }).waitFor();
    });
    await survives(() => navigate(page, () => page.locator('[name=theme]').click()));
    await survives(() => navigate(page, () => page.getByRole('button', { name: 'Français' }).click()));
    await survives(async () => {
      await page.context().setOffline(true);
      await assert.rejects(page.reload());
      await page.waitForURL(/^chrome-error/);
      await page.context().setOffline(false);
      await page.reload();
    });
  });

  test(`${name}: a text outlasts its session, is shown to no other account, and goes at signing out`, async () => {
    expectComplaint(/WebSocket|401|404/);
    const { page, field, address, names } = await begin('2');
    const isHidden = async () => {
      await open(page, address);
      const values = await page.locator('input, textarea').evaluateAll((all) => all.map(({ value }) => value));
      assert.doesNotMatch(values.join() + (await page.locator('body').textContent()), /the red/);
    };
    await page.goto('/cards');
    await page.context().clearCookies();
    await isHidden();
    await signIn(page, names[2]);
    await isHidden();

    await signIn(page, names[0]);
    await open(page, address);
    await holds(field, TEXT);

    await page.goto('/account');
    await navigate(page, () => page.getByRole('button', { name: 'Sign out' }).click());
    assert.doesNotMatch(await stored(page), /the red/);
    await signIn(page, names[0]);
    await isHidden();
  });
}

test('a posted form keeps its draft when the network is lost or it is refused, and not once it is accepted', async () => {
  expectComplaint(OUTAGE);
  expectComplaint(/status of 4/);
  const [page, rival] = await members('Dara', 'Emil');
  const game = await startGame([page, rival]);
  await api(rival, 'POST', `${game.path}/resign`);
  const record = JSON.stringify(await api(page, 'GET', `${game.path}/record`));
  const [field, submit] = [page.locator('#text'), () => page.locator('.import button').click()];
  await open(page, '/import');
  await field.fill(TEXT);
  await page.route('/import', (route) => route.abort(), { times: 1 });
  await submit();
  await page.waitForURL(/^chrome-error/);
  await open(page, '/import');
  await holds(field, TEXT);

  await navigate(page, submit);
  await page.getByRole('alert').waitFor();
  await holds(field, TEXT);
  await open(page, '/import');
  await holds(field, TEXT);

  await field.fill(record);
  await navigate(page, submit);
  await open(page, '/import');
  assert.equal(await field.inputValue(), '');
});

test('a message that is refused, or on its way at a reload, comes back, and one that was said does not', async () => {
  expectComplaint(OUTAGE);
  expectComplaint(/422/);
  const [page, rival] = await members('Fay', 'Gus');
  const game = await startGame([page, rival]);
  const [field, long] = [page.getByLabel('Message'), '🜨'.repeat(1001)];
  await open(page, game.path);
  await field.focus();
  await page.keyboard.insertText(long);
  await field.press('Enter');
  await page.locator('.chat').getByRole('alert').waitFor();
  await open(page, game.path);
  await holds(field, long);

  await page.route('/action/say', () => {}, { times: 1 });
  await field.fill('Into the void');
  await Promise.all([page.waitForRequest('/action/say'), field.press('Enter')]);
  await open(page, game.path);
  await holds(field, 'Into the void');

  await field.press('Enter');
  await page.locator('.chat li', { hasText: 'Into the void' }).waitFor();
  await open(page, game.path);
  assert.equal(await field.inputValue(), '');
});

test('what is typed before a page wakes up is added to its draft', async () => {
  const page = await visitor();
  await open(page, '/import');
  await page.locator('#text').fill('Earlier');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm$/, (route) => released.then(() => route.continue()), { times: 1 });
  await page.goto('/import', { waitUntil: 'domcontentloaded' });
  await page.locator('#text').fill('later');
  release();
  await hydrated(page);
  await open(page, '/import');
  await holds(page.locator('#text'), 'Earlier later');
});

test('two tabs with one form show one text, and a visitor’s goes with them when they sign in', async () => {
  await member('Hana');
  const page = await visitor();
  const other = await page.context().newPage();
  await Promise.all([page, other].map((tab) => open(tab, '/import')));
  await page.locator('#text').fill(TEXT);
  await holds(other.locator('#text'), TEXT);

  await signIn(page, 'Hana');
  await open(page, '/import');
  await holds(page.locator('#text'), TEXT);
  await holds(other.locator('#text'), '');
});

test('a text that the browser has no room for is not left without a question', async () => {
  const page = await visitor();
  await open(page, '/import');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.locator('#text').click();
  await page.locator('#text').fill(TEXT);
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), 'beforeunload');
  await dialog.dismiss();
  assert.equal(await page.locator('#text').inputValue(), TEXT);
});

test('the free board stays as it was arranged, until it is started again', async () => {
  const page = await visitor();
  const [mars, flipped] = [page.locator('select[name=mars]'), page.locator('[name=mars-flipped]')];
  await open(page, '/board');
  await mars.selectOption('30');
  await flipped.check();
  for (const act of [() => page.reload(), () => open(page, '/cards').then(() => page.goBack()), () => navigate(page, () => page.locator('[name=theme]').click())]) {
    await act();
    await holds(mars, '30');
    assert.ok(await flipped.isChecked());
  }
  await screenshots(page, 'board-draft');
  await open(page, '/board?mars=5');
  assert.equal(await mars.inputValue(), '5');

  await open(page, '/board');
  await page.getByRole('button', { name: 'Start again' }).click();
  await holds(mars, '2');
  assert.deepEqual([await flipped.isChecked(), await stored(page)], [false, '']);
});

const notes = (page) => page.locator('.notes textarea');
const noteOf = async (page, game) => (await api(page, 'GET', `${game.path}/note`)).text;

for (const javaScriptEnabled of [true, false]) {
  test(`a note that was changed elsewhere is not overwritten, ${javaScriptEnabled ? 'with' : 'without'} JavaScript`, async () => {
    expectComplaint(/409/);
    const page = await member(`Ivo${javaScriptEnabled}`, { javaScriptEnabled });
    const game = await startGame([page, await member(`Jun${javaScriptEnabled}`)]);
    const choices = { 'Keep both': 'Plan\nMars\nVenus', 'Keep only this version': 'Plan\nVenus', 'Keep only the other': 'Plan\nMars' };
    for (const [choice, kept] of Object.entries(choices)) {
      await api(page, 'PUT', `${game.path}/note`, { text: 'Plan' });
      await page.goto(game.path);
      if (javaScriptEnabled) await hydrated(page).then(() => Promise.all([page.waitForResponse('/action/read-note'), notes(page).focus()]));
      await api(page, 'PUT', `${game.path}/note`, { text: 'Plan\nMars' });
      await notes(page).fill('Plan\nVenus');
      if (!javaScriptEnabled) await page.getByRole('button', { name: 'Save' }).click();
      await page.locator('.note-conflict').getByText('Mars').waitFor();
      assert.equal(await noteOf(page, game), 'Plan\nMars');
      if (javaScriptEnabled) {
        await open(page, game.path);
        await page.locator('.note-conflict').waitFor();
        if (choice === 'Keep both') await screenshots(page, 'note-conflict').then(() => audit(page));
      }
      assert.equal(await notes(page).inputValue(), 'Plan\nVenus');
      await page.getByRole('button', { name: choice }).click();
      await page.locator('.note-conflict').waitFor({ state: 'detached' });
      if (javaScriptEnabled) await page.getByText('Saved', { exact: true }).waitFor();
      assert.deepEqual([await notes(page).inputValue(), await noteOf(page, game)], [kept, kept]);
    }
  });
}

test('a note typed with no network is saved when it returns, and two tabs that closed meanwhile lose nothing', async () => {
  expectComplaint(OUTAGE);
  const [page, rival] = await members('Kai', 'Lena');
  const game = await startGame([page, rival]);
  await api(page, 'PUT', `${game.path}/note`, { text: 'Plan' });
  const typeOffline = async (tab, text) => {
    await tab.context().setOffline(true);
    await notes(tab).fill(text);
    await tab.locator('.notes').getByRole('alert').waitFor();
  };
  await open(page, game.path);
  await typeOffline(page, 'Moon');
  await page.context().setOffline(false);
  await page.getByText('Saved', { exact: true }).waitFor();
  assert.equal(await noteOf(page, game), 'Moon');

  const tabs = [page, await page.context().newPage()];
  await open(tabs[1], game.path);
  await typeOffline(tabs[0], 'Moon\nMars');
  await typeOffline(tabs[1], 'Moon\nVenus');
  const later = await page.context().newPage();
  // Closing a tab also ends its outage, which could let a last save through.
  await Promise.all(tabs.map((tab) => tab.goto('about:blank').then(() => tab.close())));
  await later.context().setOffline(false);
  await open(later, game.path);
  await later.getByText('Saved', { exact: true }).waitFor();
  assert.deepEqual((await noteOf(later, game)).split('\n').toSorted(), ['Mars', 'Moon', 'Venus']);
});

test('without JavaScript, each refused form gives its text back, even once the session has ended', async () => {
  expectComplaint(/status of 4/);
  const { id, page: scripted, names } = await table('3');
  const page = await visitor({ javaScriptEnabled: false });
  for (const name of ['telling', 'chat', 'note', 'report']) {
    const { path, field, opener } = FIELDS[name];
    await signIn(page, names[0]);
    await page.goto(path(id));
    if (opener) await page.locator(opener).click();
    await page.locator(field).fill(TEXT);
    await page.context().clearCookies();
    await page.locator(field).locator('xpath=ancestor::form').locator('button:not([hidden])').first().click();
    assert.equal(await page.getByLabel('This was not sent').inputValue(), TEXT, name);
  }
  await screenshots(page, 'not-sent');
  assert.equal((await api(scripted, 'GET', `/tables/${id}/chat`)).length, 1);
});

test('a telling that the first release stored is taken up by its writer', async () => {
  const { id, page } = await table('4');
  await open(page, '/');
  await page.evaluate(([id, text]) => localStorage.setItem(`story/${id}/1-0-Tell`, JSON.stringify([['entry[text]', text]])), [id, TEXT]);
  await open(page, `/tables/${id}`);
  await holds(page.locator('#telling'), TEXT);
});
