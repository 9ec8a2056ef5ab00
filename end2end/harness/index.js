// What a browser test starts from: a site, and people who each have a device of their own.

import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launch } from './browser.js';
import { Site } from './site.js';

export { audit } from './audit.js';

/** @typedef {import('playwright-core').Page} Page */

export const PASSWORD = 'correct horse battery';
/** What Chromium logs of a lost connection. Its error's name depends on the moment at which the line went dead. */
export const OUTAGE = /^WebSocket connection .* failed|^Failed to load resource: net::ERR_/;
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };

/**
 * Runs one site and one browser for the tests of a file. Any console error or warning fails the test that it
 * happened in.
 * @param {string[]} flags more flags for `astralida serve`
 * @param {{ notifications?: boolean, backForwardCache?: boolean, url?: string }} [needs] a browser that shows
 *   notifications or keeps pages for Back, or a fixed address
 */
export function stage(flags = [], needs) {
  const site = new Site(flags);
  site.url = needs?.url ?? site.url;
  /** @type {import('playwright-core').Browser} */
  let browser;
  /** @type {string[]} */
  let complaints = [];
  /** @type {RegExp[]} */
  let expected = [];

  before(async () => {
    [browser] = await Promise.all([launch(needs), site.start()]);
  });
  afterEach(async () => {
    const unexpected = complaints.filter((text) => !expected.some((pattern) => pattern.test(text)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    [complaints, expected] = [[], []];
    assert.deepEqual(unexpected, []);
  });
  after(() => Promise.all([browser?.close(), site.remove()]));

  /**
   * A new device, with no cookies.
   * @param {import('playwright-core').BrowserContextOptions} options
   */
  async function visitor(options = {}) {
    // Unlike the page's own requests, those of `api` would not name the language.
    const extraHTTPHeaders = { 'Accept-Language': options.locale ?? 'en' };
    const device = { baseURL: site.url, viewport: DESKTOP, extraHTTPHeaders };
    const context = await browser.newContext({ ...device, reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(60_000);
    if (options.javaScriptEnabled === false) expectComplaint(/\.wasm was preloaded/);
    context.on('weberror', (error) => complaints.push(String(error.error())));
    context.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(`${message.text()} at ${message.location().url}`);
    });
    return context.newPage();
  }

  /**
   * A new device, signed in to a new account.
   * @param {string} name
   * @param {import('playwright-core').BrowserContextOptions} options
   */
  async function member(name, options = {}) {
    const page = await visitor(options);
    await api(page, 'POST', '/accounts', { name, password: PASSWORD });
    return page;
  }

  /** @type {(...names: string[]) => Promise<Page[]>} */
  const members = (...names) => Promise.all(names.map((name) => member(name)));

  /**
   * Allows, for this test, what the browser itself logs about a refusal or an outage that the test brings about.
   * @param {RegExp} pattern
   */
  function expectComplaint(pattern) {
    expected.push(pattern);
  }

  return { site, visitor, member, members, expectComplaint };
}

/**
 * Calls the JSON API as the page's account, and fails unless that succeeds.
 * @param {Page} page
 * @param {string} method
 * @param {string} path below /api/v1
 * @param {object} [data]
 * @returns {Promise<any>}
 */
export async function api(page, method, path, data) {
  const response = await page.request.fetch(`/api/v1${path}`, { method, data });
  const text = await response.text();
  assert.ok(response.ok(), `${method} ${path}: ${response.status()} ${text}`);
  return text ? JSON.parse(text) : null;
}

/**
 * Waits until the page's islands are alive.
 * @param {Page} page
 */
export async function hydrated(page) {
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

/**
 * @param {Page} page
 * @param {string} path
 */
export async function open(page, path) {
  await page.goto(path);
  await hydrated(page);
}

/**
 * Saves what the window shows in end2end/screenshots, if SCREENSHOTS is set.
 * @param {Page} page
 * @param {string} name
 */
export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: fileURLToPath(new URL(`../screenshots/${name}.png`, import.meta.url)) });
}

/**
 * Saves the page in end2end/screenshots at both widths, if SCREENSHOTS is set.
 * @param {Page} page
 * @param {string} name
 */
export async function screenshots(page, name) {
  if (!process.env.SCREENSHOTS) return;
  const original = page.viewportSize() ?? DESKTOP;
  for (const size of [DESKTOP, PHONE]) {
    await page.setViewportSize(size);
    const path = fileURLToPath(new URL(`../screenshots/${name}-${size.width}.png`, import.meta.url));
    await page.screenshot({ path, fullPage: true });
  }
  await page.setViewportSize(original);
}
