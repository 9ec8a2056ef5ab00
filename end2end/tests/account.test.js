import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { PASSWORD, api, audit, open, screenshots, stage } from '../harness/index.js';

async function listen() {
  const server = createServer((caller) => caller.destroy()).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return { server, host: `127.0.0.1:${server.address().port}` };
}

// The pages offer mail only if the site knows its own address and a mail server, though this one takes no mail.
const [smtp, web] = [await listen(), await listen()];
await once(web.server.close(), 'close');
const url = `http://${web.host}`;
const { site, visitor, member, expectComplaint } = stage(['--public-url', url, '--smtp-url', `smtp://${smtp.host}`], { url });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const panel = (page, name) => page.locator('section.panel', { has: page.getByRole('heading', { name, exact: true }) });

test('with no JavaScript: sign up, make a recovery code, sign out, and get back in by the code', async () => {
  expectComplaint(/40[19]/);
  await member('Taken');
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto('/account/security');
  await page.getByRole('link', { name: 'Create an account' }).click();
  for (const name of ['TAKEN', 'Алёна']) {
    await page.getByLabel('Name').fill(name);
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Sign up').click();
    if (name !== 'TAKEN') break;
    assert.equal(await page.getByRole('alert').textContent(), 'That name is taken.');
    assert.equal(await page.getByLabel('Name').inputValue(), name);
  }

  await panel(page, 'Recovery code').getByLabel('Current password').fill(PASSWORD);
  await button(page, 'Make a recovery code').click();
  const code = await page.locator('.secret').textContent();
  await screenshots(page, 'account-recovery-code');
  await page.goto('/account');
  await button(page, 'Sign out').click();

  await page.getByRole('link', { name: 'Sign in' }).first().click();
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await page.getByLabel('Name', { exact: true }).fill('алёна');
  await page.getByLabel('Recovery code').fill(code);
  await page.getByLabel('New password').fill('another password');
  await button(page, 'Set password and sign in').click();
  await page.getByText('Signed in as Алёна').waitFor();
});

test('a new password signs other devices out; the data can be downloaded and the account deleted', async () => {
  // The page that is being left may still ask for its count after its session has ended.
  expectComplaint(/401.*count-unread/);
  const [page, other] = [await member('Ann'), await visitor()];
  const isSignedIn = async (device) => (await device.request.get('/api/v1/session')).ok();
  await api(other, 'POST', '/session', { name: 'Ann', password: PASSWORD });
  await open(page, '/account/security');
  assert.equal(await page.locator('.entries li').count(), 2);
  await panel(page, 'Password').getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('another password');
  await button(page, 'Change password').click();
  await page.getByText('Your password is changed').waitFor();
  assert.deepEqual([await isSignedIn(page), await isSignedIn(other)], [true, false]);

  await open(page, '/account/data');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: 'Download all my data' }).click()]);
  assert.equal(JSON.parse(await readFile(await download.path(), 'utf8')).account.name, 'Ann');
  await page.getByLabel('Current password').fill('another password');
  await page.getByLabel('I understand').check();
  await button(page, 'Delete my account').click();
  await page.waitForURL('/');
  assert.equal(await isSignedIn(page), false);
});

test('a challenge is in the inbox until its subject is switched off', async () => {
  const [page, rival] = [await member('Boris'), await member('Chloé')];
  const { id } = await api(rival, 'POST', '/tables', { game: 'astralida', seats: 2, challenge: ['Boris'] });
  await open(page, '/inbox');
  assert.equal(await page.getByRole('link', { name: 'Astralida: you are challenged' }).getAttribute('href'), `/tables/${id}`);

  await page.getByRole('link', { name: 'Choose what you are told' }).click();
  await page.getByLabel('A challenge, a proposal or a pause: Inbox').uncheck();
  await button(page, 'Save').click();
  await page.getByText('Saved.').waitFor();
  assert.deepEqual(await api(page, 'GET', '/notifications/switches'), { off: [{ channel: 'inbox', subject: 'challenge' }] });
  await open(page, '/inbox');
  await page.getByText('All is quiet').waitFor();
});

test('the operator’s link sets a new password and signs in', async () => {
  await member('Forgetful');
  const [link] = site.operate('user', 'reset', 'Forgetful').match(/\/reset\/\S+/);
  const page = await visitor();
  await open(page, link);
  await audit(page);
  await page.getByLabel('New password').fill('another long password');
  await page.locator('main button.primary').click();
  await page.locator('.site-header').getByText('Forgetful').waitFor();
});

test('every page passes the audit in every language', async () => {
  const rival = await member('Émile');
  for (const language of ['en', 'ru', 'fr']) {
    const name = `Wolfeschlegelsteinhausenberg ${language}`;
    const page = await member(name, { locale: language });
    await api(page, 'POST', '/account/tokens', { label: 'My bot', password: PASSWORD });
    await page.request.post('/action/set-email', { form: { email: 'wolfeschlegelsteinhausenberg@example.org', current: PASSWORD } });
    const challenge = () => api(rival, 'POST', '/tables', { game: 'astralida', seats: 2, challenge: [name] });
    const [{ id }] = [await challenge(), await challenge()];
    await api(page, 'POST', `/tables/${id}/join`, {});
    await api(rival, 'POST', `/tables/${id}/chat`, { text: 'Something rude' });
    const own = ['', '/notifications', '/security', '/tokens', '/data'].map((path) => `/account${path}`);
    const others = ['/inbox', `/report/${id}/chat/1`, '/sign-in', '/sign-up', '/recover', '/confirm-email/secret', '/unsubscribe/key', '/contact', '/privacy'];
    for (const path of [...own, ...others]) {
      await open(page, path);
      await screenshots(page, `${path.slice(1).replace(`/${id}`, '').replaceAll('/', '-')}-${language}`);
      await audit(page, { axe: language === 'en' });
    }
  }
});
