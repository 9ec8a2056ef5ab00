import assert from 'node:assert/strict';
import { createECDH, randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { hydrated, open, stage } from '../harness/index.js';

const { site, visitor, member } = stage([], { notifications: true });

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('push is turned on for a device, whose worker shows one notification a table', async () => {
  const page = await member('Дарья', { permissions: ['notifications'] });
  // Stands in for the browser's push service, which is on the internet. Nothing is ever sent to this account.
  const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  await page.addInitScript((keys) => {
    PushManager.prototype.subscribe = async () => ({ endpoint: 'https://push.invalid/device', keys });
  }, keys);
  await open(page, '/account/notifications');
  await button(page, 'Turn on').click();
  await page.getByText('Push is on for this device.').waitFor();
  await page.reload();
  await hydrated(page);
  await button(page, 'Turn off').click();
  await page.getByText('Push is off for this device.').waitFor();

  const [worker] = page.context().serviceWorkers();
  const shown = await worker.evaluate(async () => {
    for (const title of ['Earlier', 'Later']) {
      const event = new self.PushEvent('push', { data: JSON.stringify({ title, body: '<b>', lang: 'en', path: '/tables/a' }) });
      await new Promise((resolve) => dispatchEvent(Object.assign(event, { waitUntil: resolve })));
    }
    return (await self.registration.getNotifications()).map(({ title, body, tag }) => [title, body, tag]);
  });
  assert.deepEqual(shown, [['Later', '<b>', '/tables/a']]);
});

test('the site can be installed', async () => {
  const page = await visitor();
  await open(page, '/sign-in');
  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual([url, errors], [`${site.url}/app.webmanifest`, []]);
  for (const { src, type } of JSON.parse(data).icons) {
    assert.equal((await page.request.get(src)).headers()['content-type'], type);
  }
});
