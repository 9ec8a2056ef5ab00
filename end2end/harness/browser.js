import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const SHELL = 'chromium-headless-shell';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** @returns {string | undefined} the browser named by CHROMIUM, else an installed one, else Playwright's own */
export function findChromium({ notifications = false } = {}) {
  // The shell is much lighter, but refuses all notifications.
  const names = notifications ? NAMES : [SHELL, ...NAMES];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? [...onPath, MACOS, chromium.executablePath()].find(existsSync);
}

/** @param {{ notifications?: boolean }} [needs] */
export function launch(needs) {
  return chromium.launch({ executablePath: findChromium(needs), args: ['--disable-gpu', '--disable-quic'] });
}
