import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit, open, screenshots, stage } from '../harness/index.js';

const { visitor, expectComplaint } = stage();

test('the language comes from the browser, and can be switched with no JavaScript', async () => {
  const page = await visitor({ locale: 'ru-RU', javaScriptEnabled: false });
  await page.goto('/');
  assert.equal(await page.locator('html').getAttribute('lang'), 'ru');

  await page.getByRole('button', { name: 'Français' }).click();
  await page.getByRole('button', { name: 'Thème parchemin' }).click();
  await page.getByRole('button', { name: 'Thème nuit' }).waitFor();
  assert.equal(await page.locator('html').getAttribute('data-theme'), 'parchment');
});

test('a page that does not exist says so', async () => {
  expectComplaint(/404/);
  const page = await visitor();
  await open(page, '/nowhere');
  assert.equal(await page.title(), 'Nothing in this part of the sky · Astralida');
  await screenshots(page, 'not-found');
  await audit(page);
});
