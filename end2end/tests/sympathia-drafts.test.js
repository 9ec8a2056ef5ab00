import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OUTAGE, PASSWORD, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';
import { DEADLINE, claim, command, desk, press, sees, send, story, tell, uncast, waits } from '../harness/sympathia.js';

const { visitor, members, expectComplaint } = stage(['--test-clock']);

const kept = (page) => desk(page).locator('.kept-draft');
const drafts = (page) => page.evaluate(() => localStorage.length);

test('at one device, a draft shows only to the seat that wrote it', async () => {
  const page = await visitor();
  await open(page, '/new/sympathia?with=device');
  await page.getByRole('group', { name: 'Seats, yours' }).getByText('3', { exact: true }).click();
  await page.getByText('Rotating Narrator', { exact: true }).click();
  await page.locator('.new-table button.primary').click();
  await desk(page).waitFor();
  await hydrated(page);
  for (let seat = 0; seat < 3; seat++) await send(page, 'Enter the story');
  const follow = async (name) => {
    await Promise.all([page.waitForEvent('load'), desk(page).getByRole('link', { name }).click()]);
    await hydrated(page);
  };

  await follow(/^I am Zanetta Remo \(Player \d\)$/);
  await claim(page, 'Cards to spend').check();
  await follow('Hide my hand');
  await follow('I am Zanetta Remo');
  await page.locator('.stake-total output').getByText('1').waitFor();

  await desk(page).getByLabel('Your action').fill('I poison the well');
  await follow('Hide my hand');
  assert.equal(await kept(page).count(), 0);
  await follow('I am Fra Ombrosio');
  assert.equal(await kept(page).count(), 0);
  await follow('Hide my hand');
  await follow('I am Zanetta Remo');
  await send(page, 'Pass');
  assert.equal(await kept(page).count(), 0);
  await follow('I am Zanetta Remo');
  await kept(page).getByText('I poison the well').waitFor();
});

test('a draft is hidden while its writer is signed out, and the refusal leads to signing in', async () => {
  expectComplaint(/WebSocket|401/);
  const { id, seats } = await story(await members('Ada', 'Boris', 'Chloe'), { public: true });
  const [page] = seats;
  const { name } = (await api(page, 'GET', `/tables/${id}`)).players[0];
  await open(page, `/tables/${id}`);
  await tell(page, 'Nobody', 'I bribe the tide', 'the tide obeys');
  await page.context().clearCookies();
  await press(page, 'Act');
  const link = desk(page).getByRole('alert').getByRole('link', { name: 'Sign in again' });
  assert.equal(await link.getAttribute('href'), `/sign-in?next=/tables/${id}`);

  await open(page, `/tables/${id}`);
  assert.doesNotMatch(await desk(page).innerText(), /I bribe the tide/);
  await api(page, 'POST', '/session', { name, password: PASSWORD });
  await open(page, `/tables/${id}`);
  await send(page, 'Act');
  await sees(page, 'I bribe the tide');
});

test('a character that another player takes is no longer offered, and a writer keeps their place', async () => {
  const { id, seats } = await uncast(await members('Dara', 'Emil', 'Fay', 'Gus'));
  const [page, second, third] = seats;
  const ready = (name) => desk(page).getByRole('radio', { name });
  await open(page, `/tables/${id}`);
  await ready('Fra Ombrosio').check();
  await command(second, id, { type: 'choose', ready: 1 });
  await ready('Fra Ombrosio').waitFor({ state: 'detached' });
  assert.ok(await ready('Zanetta Remo').isChecked());

  await ready('A character of my own').check();
  await desk(page).getByLabel('Objective', { exact: true }).fill('To be remembered');
  await page.keyboard.press('Home');
  await command(third, id, { type: 'choose', ready: 0 });
  await ready('Zanetta Remo').waitFor({ state: 'detached' });
  await page.keyboard.type('Not ');
  assert.equal(await desk(page).getByLabel('Objective', { exact: true }).inputValue(), 'Not To be remembered');
});

test('a missed deadline keeps every typed text, and the table warns of the third', async () => {
  const { id, seats } = await uncast(await members('Hana', 'Ivo', 'Jun'));
  const [page, other, narrator] = seats;
  const narrate = () => command(narrator, id, { type: 'narrate' });
  await open(page, `/tables/${id}`);
  await desk(page).getByRole('radio', { name: 'A character of my own' }).check();
  const own = { Name: 'Ysolde', 'Trait 2': 'never sleeps', Objective: 'To be remembered' };
  for (const [label, text] of Object.entries(own)) await desk(page).getByLabel(label, { exact: true }).fill(text);
  await waits(page, DEADLINE);
  await kept(page).waitFor();
  assert.deepEqual(await kept(page).locator('dd').allInnerTexts(), Object.values(own));
  await press(page, 'Discard it');

  await tell(page, 'Nobody', 'I rake through the ashes', 'the ashes speak');
  await claim(page, 'The sky').check();
  await desk(page).getByLabel('Why?').filter({ visible: true }).fill('It is night');
  await waits(page, DEADLINE);
  await page.getByText('Miss 2 more in a row, and your seat is given up').waitFor();
  await kept(page).waitFor();
  assert.deepEqual(await kept(page).locator('dd').allInnerTexts(), ['I rake through the ashes', 'the ashes speak', 'It is night']);

  await narrate();
  await command(other, id, { type: 'pass' });
  await narrate();
  await desk(page).getByLabel('Your action').waitFor();
  await screenshots(page, 'story-kept');
  await audit(page);
  await press(page, 'Use it now');
  assert.equal(await desk(page).getByLabel('Your action').inputValue(), 'I rake through the ashes');
  assert.equal(await desk(page).getByLabel('The aspect that you aim for').inputValue(), 'the ashes speak');
  assert.deepEqual(await kept(page).locator('dd').allInnerTexts(), ['It is night']);
  await waits(page, DEADLINE);
  await page.getByText('Miss one more in a row, and your seat is given up').waitFor();
});

test('a move whose answer is lost leaves no warning and no draft', async () => {
  expectComplaint(OUTAGE);
  const { id, seats } = await story(await members('Kai', 'Lena', 'Milo'));
  const [page] = seats;
  await open(page, `/tables/${id}`);
  await tell(page, 'Nobody', 'I ring the drowned bell', 'the bell knows me');
  await page.route(`/tables/${id}`, async (route) => {
    if (route.request().method() !== 'POST') return route.continue();
    await route.fetch({ maxRedirects: 0 });
    await route.abort();
  });
  await send(page, 'Act');
  await desk(page).getByText('Your stake is sealed').waitFor();
  assert.doesNotMatch(await desk(page).innerText(), /cannot be reached|not sent/);
  assert.equal(await drafts(page), 0);
});

test('a host’s own premise survives a reload', async () => {
  const page = await visitor();
  await open(page, '/new/sympathia');
  await page.getByRole('radio', { name: 'A premise of my own' }).check();
  await page.getByLabel('Title').fill('The Ninth Floor');
  await page.getByLabel('Where the story begins').fill('The lift has a new button.');
  await open(page, '/new/sympathia');
  await page.getByLabel('Title').waitFor();
  await page.locator('.new-table button.primary').click();
  await page.getByText('The lift has a new button.').waitFor();
  await hydrated(page);
  assert.equal(await drafts(page), 0);
});
