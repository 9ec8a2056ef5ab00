import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PASSWORD, PHONE, api, audit, open, screenshots, stage } from '../harness/index.js';

const { site, visitor, member, members } = stage();
const closed = stage(['--sign-up', 'invitation']);

const WITHOUT_SCRIPTS = { javaScriptEnabled: false, viewport: PHONE };
const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function operator(name, options) {
  const page = await member(name, options);
  site.operate('user', 'grant', name);
  return page;
}

async function sendReport(page, reason) {
  await page.getByLabel('What is wrong with it?').fill(reason);
  await button(page, 'Send the report').click();
  await page.getByText('Your report is with the operator').waitFor();
}

test('a name and a premise are reported where they are shown, and hidden from a phone with no scripts', async () => {
  const [olga, ann, rude] = [await operator('Olga', WITHOUT_SCRIPTS), await member('Ann'), await member('Rudeword')];
  const story = { game: 'sympathia', seats: 3, public: true, title: 'A foul <b>title', text: 'A foul premise.' };
  const { id } = await api(rude, 'POST', '/tables', story);
  await open(ann, '/players/Rudeword');
  await screenshots(ann, 'report-link-name');
  await link(ann, 'Report this name').click();
  await screenshots(ann, 'report-name');
  await audit(ann);
  await sendReport(ann, 'Read it aloud');
  await open(ann, `/tables/${id}`);
  await screenshots(ann, 'report-link-premise');
  await link(ann, 'Report this premise').click();
  await sendReport(ann, 'Not for a club');

  await olga.goto('/admin');
  await link(olga, '2 reports are waiting for you').click();
  const card = (text) => olga.getByRole('article').filter({ hasText: text });
  await button(card('Read it aloud'), 'Hide').click();
  await olga.getByText('The text is hidden from everyone.').waitFor();
  await open(rude, '/account');
  await rude.getByText('has hidden your name').waitFor();
  await rude.close();
  await card('A foul <b>title').getByRole('button', { name: /^Hide and ban Player #\d+$/ }).click();
  await olga.getByText('No report is waiting').waitFor();

  await open(ann, `/tables/${id}`);
  assert.doesNotMatch(await ann.locator('body').innerText(), /foul|Rudeword|Report this premise/);
  await ann.getByRole('link', { name: /^Player #/ }).click();
  await ann.getByRole('heading', { name: /^Player #/ }).waitFor();
});

test('the operator finds a member, bans them, lifts the ban and gives them a reset link', async () => {
  const [olga] = [await operator('Oscar', WITHOUT_SCRIPTS), await member('Forgetful')];
  await olga.goto('/admin/people');
  await olga.getByLabel('Name or email address').fill('forget');
  await button(olga, 'Search').click();
  await link(olga, 'Forgetful').click();
  await button(olga, 'Ban').click();
  await button(olga, 'Lift the ban').click();
  await olga.getByLabel('Your own password').fill(PASSWORD);
  await button(olga, 'Make a reset link').click();

  const page = await visitor();
  await open(page, await olga.locator('.secret').innerText());
  await page.getByLabel('New password').fill('another long password');
  await page.locator('main button.primary').click();
  await page.locator('.site-header').getByText('Forgetful').waitFor();
  await link(olga, 'Log').click();
  const latest = await olga.locator('.entries b').allInnerTexts();
  assert.deepEqual(latest.slice(0, 4), ['Password reset', 'Ban lifted', 'Banned', 'Made an operator']);
});

test('the operator puts up a banner, gives every game time and takes the banner down', async () => {
  const [olga, ann, bob] = [await operator('Otto', WITHOUT_SCRIPTS), ...(await members('Ada', 'Bob'))];
  const { id, invite } = await api(ann, 'POST', '/tables', { game: 'astralida', seats: 2 });
  await api(bob, 'POST', `/tables/${id}/join`, { invite });
  await olga.goto('/admin/site');
  await olga.getByLabel('Text').fill('The club is away until Monday.');
  await button(olga, 'Show the banner').click();
  await olga.getByLabel('How much').selectOption('3 days');
  await button(olga, 'Give the time').click();
  await olga.getByText('One game has more time.').waitFor();

  await open(ann, `/tables/${id}`);
  await ann.getByText('The club is away until Monday.').waitFor();
  await screenshots(ann, 'banner');
  await audit(ann);
  await button(olga, 'Take the banner down').click();
  await olga.locator('.site-banner').waitFor({ state: 'detached' });
});

test('an invitation made on the page lets one person in', async () => {
  const invitation = closed.site.operate('user', 'invite').trim().split('=')[1];
  const [olga, newcomer] = [await closed.visitor(), await closed.visitor()];
  await api(olga, 'POST', '/accounts', { name: 'Olga', password: PASSWORD, invitation });
  closed.site.operate('user', 'grant', 'Olga');
  await open(olga, '/admin/people');
  await button(olga, 'Make an invitation').click();
  await olga.getByText('Unused invitation').waitFor();
  await screenshots(olga, 'admin-invitation');

  await open(newcomer, await olga.locator('.secret').innerText());
  await newcomer.getByLabel('Name').fill('Newcomer');
  await newcomer.getByLabel('Password').fill(PASSWORD);
  await newcomer.locator('main button.primary').click();
  await newcomer.locator('.site-header').getByText('Newcomer').waitFor();
  await open(olga, '/admin/people');
  assert.equal(await olga.getByText('Unused invitation').count(), 0);
});

test('every page passes the audit in every language', async () => {
  const name = 'Wolfeschlegelsteinhausenberger';
  const [emile, rude] = await members('Émile', name);
  const { id, invite } = await api(emile, 'POST', '/tables', { game: 'astralida', seats: 2 });
  await api(rude, 'POST', `/tables/${id}/join`, { invite });
  const chat = [[emile, 'Good luck!'], [rude, 'You will need it.'], [rude, 'Only a fool would buy Saturn.'], [emile, 'That was uncalled for.']];
  for (const [author, text] of chat) await api(author, 'POST', `/tables/${id}/chat`, { text });
  await api(emile, 'POST', '/reports', { place: 'chat', table: id, number: 3, reason: 'He does this in every game.' });
  await api(emile, 'POST', '/reports', { place: 'name', name });

  for (const language of ['en', 'ru', 'fr']) {
    const page = await operator(`Olga ${language}`, { locale: language });
    const [person] = await api(page, 'GET', `/admin/people?search=${name}`);
    // The header learns of a new operator within seconds.
    do await open(page, '/');
    while ((await page.locator('.site-header a[href="/admin"]').count()) === 0);
    for (const path of ['', '/reports', '/people', `/people/${person.id}`, '/site', '/log']) {
      await open(page, `/admin${path}`);
      await screenshots(page, `admin${path.replace(/\d+/, 'one').replaceAll('/', '-')}-${language}`);
      await audit(page, { axe: language === 'en' });
    }
  }
});
