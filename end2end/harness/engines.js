// Firefox and WebKit as Debian ships them. Playwright drives only its own builds of those, so each has its own driver.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import puppeteer from 'puppeteer-core';
import { Builder, By, Key } from 'selenium-webdriver';
// @ts-expect-error: it has no types
import { waitForServer } from 'selenium-webdriver/http/util.js';
// @ts-expect-error: it has no types
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findProgram } from './browser.js';

/**
 * What the tests need of a browser. Clicks and keys are real ones.
 * @typedef {object} Tab
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(script: (...args: any[]) => any, ...args: unknown[]) => Promise<any>} evaluate
 * @property {(selector: string) => Promise<void>} click
 * @property {(selector: string, text: string) => Promise<void>} type
 * @property {() => Promise<void>} escape presses that key
 * @property {(size: {width: number, height: number}) => Promise<void>} resize the page, not the window
 * @property {(path: string) => Promise<unknown>} screenshot
 * @property {() => Promise<void>} close
 */

const TIMEOUT = 60_000;
const MACOS_FIREFOX = '/Applications/Firefox.app/Contents/MacOS/firefox';

export const findFirefox = () => process.env.FIREFOX ?? findProgram(['firefox-esr', 'firefox'], [MACOS_FIREFOX]);

/** @returns {Promise<Tab>} */
export async function firefox() {
  const extraPrefsFirefox = { 'ui.prefersReducedMotion': 1, 'intl.accept_languages': 'en' };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), extraPrefsFirefox, timeout: TIMEOUT });
  let [page] = await browser.pages();
  return {
    // In a new tab, since the last page may still be loading itself again, and a tab whose navigation sticks stays stuck.
    async goto(url) {
      const last = page;
      page = await browser.newPage();
      page.setDefaultTimeout(TIMEOUT);
      await page.setViewport(last.viewport());
      await last.close();
      await page.goto(url);
    },
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    escape: () => page.keyboard.press('Escape'),
    resize: (size) => page.setViewport(size),
    screenshot: (path) => page.screenshot({ path: /** @type {`${string}.png`} */ (path) }),
    close: () => browser.close(),
  };
}

/**
 * WebKitGTK, on a display of its own. It has no Popover API, so that it stands in for Safari 16.
 * @returns {Promise<Tab>}
 */
export async function webkit() {
  const home = mkdtempSync(join(tmpdir(), 'astralida-webkit-'));
  configureGtk(home);
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  /** @type {import('node:child_process').ChildProcess[]} */
  const children = [display];
  const stop = async () => {
    for (const child of children.reverse()) if (child.kill()) await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    await once(display, 'spawn');
    const [number] = await once(createInterface(display.stdout), 'line', { signal: AbortSignal.timeout(TIMEOUT) });
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${number}`, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
    const port = await findFreePort('127.0.0.1');
    const server = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
    children.push(server);
    await once(server, 'spawn');
    await waitForServer(`http://127.0.0.1:${port}`, TIMEOUT);
    const options = { args: ['--automation', '--features=-PopoverAttribute'] };
    const driver = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: 'MiniBrowser', 'webkitgtk:browserOptions': options })
      .build();
    return webkitTab(driver, env, stop);
  } catch (error) {
    await stop();
    throw error;
  }
}

/**
 * Reduces motion, and shrinks the toolbar, which would keep the window wider than a phone.
 * @param {string} home
 */
function configureGtk(home) {
  const folder = join(home, '.config/gtk-3.0');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'settings.ini'), '[Settings]\ngtk-enable-animations = false\n');
  writeFileSync(join(folder, 'gtk.css'), 'button, entry { min-width: 0; margin: 0; padding: 0; border: 0; }');
}

/**
 * @param {import('selenium-webdriver').WebDriver} driver
 * @param {NodeJS.ProcessEnv} env
 * @param {() => Promise<void>} stop
 * @returns {Tab}
 */
function webkitTab(driver, env, stop) {
  /** @type {Tab['evaluate']} */
  const evaluate = (script, ...args) => driver.executeScript(script, ...args);
  const measure = () => evaluate(() => ({ width: innerWidth, height: innerHeight, toolbar: outerHeight - innerHeight }));
  return {
    goto: (url) => driver.get(url),
    evaluate,
    click: (selector) => driver.findElement(By.css(selector)).click(),
    type: (selector, text) => driver.findElement(By.css(selector)).sendKeys(text),
    escape: () => driver.actions().sendKeys(Key.ESCAPE).perform(),
    async resize({ width, height }) {
      const { toolbar } = await measure();
      await driver.manage().window().setRect({ x: 0, y: 0, width, height: height + toolbar });
    },
    // The driver's own screenshot hangs.
    async screenshot(path) {
      const { width, height, toolbar } = await measure();
      execFileSync('import', ['-window', 'root', '-crop', `${width}x${height}+0+${toolbar}`, '+repage', path], { env });
    },
    close: () => driver.quit().finally(stop),
  };
}
