import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const SHELL = 'chromium-headless-shell';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const KEEP_NO_STORE_PAGES = 'CacheControlNoStoreEnterBackForwardCache:level/restore-unless-http-only-cookie-change';
const MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** @returns {string | undefined} the browser named by CHROMIUM, else an installed one, else Playwright's own */
export function findChromium({ notifications = false, backForwardCache = false } = {}) {
  // The shell is much lighter, but refuses all notifications and keeps no page for Back.
  const names = notifications || backForwardCache ? NAMES : [SHELL, ...NAMES];
  return process.env.CHROMIUM ?? findProgram(names, [MACOS, chromium.executablePath()]);
}

/**
 * @param {string[]} names to look for on the PATH
 * @param {string[]} elsewhere whole paths to try after those
 */
export function findProgram(names, elsewhere = []) {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...elsewhere].find(existsSync);
}

/** @param {{ notifications?: boolean, backForwardCache?: boolean }} [needs] */
export function launch(needs) {
  const [args, ignoreDefaultArgs] = [['--disable-gpu', '--disable-quic'], /** @type {string[]} */ ([])];
  if (needs?.backForwardCache) {
    ignoreDefaultArgs.push('--disable-back-forward-cache');
    args.push(`--enable-features=${KEEP_NO_STORE_PAGES}`);
  }
  return chromium.launch({ executablePath: findChromium(needs), args, ignoreDefaultArgs });
}
