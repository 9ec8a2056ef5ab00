// What a first visit to a table downloads, and how long a preview takes on a slow device.

import { launch } from '../../end2end/harness/browser.js';
import { DESKTOP, open } from '../../end2end/harness/index.js';
import { FreshSite, Table } from './astralida.js';
import { median } from './measure.js';

const SLOWDOWN = 4;
const PREVIEWS = 40;
const DOWNLOADS = {
  'HTML and CSS': /\/tables\/\w+$|\.css$/,
  wasm: /\.wasm$/,
  'all, with scripts, words, artwork and fonts': /./,
};

/** @returns {AsyncIterable<[string, string]>} */
export async function* browser() {
  const [site, chromium] = await Promise.all([new FreshSite().start(), launch()]);
  try {
    const [host, guest] = await site.signUp(2);
    const table = await (await Table.start(host, guest)).playGreedily(24);
    const context = await chromium.newContext({ baseURL: site.url, viewport: DESKTOP });
    const [name, value] = table.mover.cookie.split('=');
    await context.addCookies([{ name, value, url: site.url }]);
    const page = await context.newPage();
    await open(page, table.path);
    await page.waitForLoadState('networkidle');

    const downloads = await page.evaluate(listDownloads);
    for (const [kind, pattern] of Object.entries(DOWNLOADS)) {
      const bytes = downloads.filter(({ url }) => pattern.test(url)).reduce((sum, { size }) => sum + size, 0);
      yield [`First visit, compressed: ${kind}`, `${(bytes / 1000).toFixed(1)} KB`];
    }

    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    let requests = 0;
    page.on('request', () => requests++);
    const times = [];
    for (let preview = 0; preview < PREVIEWS; preview++) times.push(await page.evaluate(timePreview, preview));
    const figure = `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms; ${requests} requests`;
    yield [`Previewing a move, CPU slowed ${SLOWDOWN} times`, figure];
  } finally {
    await Promise.all([chromium.close(), site.remove()]);
  }
}

function listDownloads() {
  const entries = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
  return /** @type {PerformanceResourceTiming[]} */ (entries).map(({ name, encodedBodySize }) => ({
    url: name,
    size: encodedBodySize,
  }));
}

/**
 * From picking another free planet to the end of the frame that shows where it would land.
 * @param {number} index
 */
async function timePreview(index) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await new Promise((resolve) => setTimeout(resolve, 500));
  const choices = document.querySelectorAll('input[name="free"]:not(:checked)');
  const choice = /** @type {HTMLInputElement} */ (choices[index % choices.length]);
  const picked = performance.now();
  choice.click();
  await painted();
  const took = performance.now() - picked;
  if (!document.querySelector(`.wheel [data-ghost="${choice.value}"]`)) throw new Error('the preview is not shown');
  return took;
}
