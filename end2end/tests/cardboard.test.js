// The game to print, as Chromium makes a PDF of it. With SCREENSHOTS set, the files are kept beside the pictures.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { stage } from '../harness/index.js';

const { visitor } = stage();
const POINTS = { a4: [595, 842], letter: [612, 792] };

for (const [locale, paper] of [['en', 'letter'], ['ru', 'a4'], ['fr', 'a4']]) {
  test(`the set in ${locale} fills 39 pages of ${paper}, and no text is cut off`, async () => {
    const page = await visitor({ locale });
    await page.goto(`/cardboard/${paper}`);
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => document.fonts.ready);
    assert.equal(await page.locator('.paper-card .qr').count(), 100);
    const overflowing = await page.locator('.leaf, .leaf-rules, .paper-card, .paper-text').evaluateAll((boxes) => boxes
      .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
      .map((box) => `${box.className}: ${box.textContent?.slice(0, 40)}`));
    assert.deepEqual(overflowing, []);

    const path = process.env.SCREENSHOTS && fileURLToPath(new URL(`../screenshots/cardboard-${locale}.pdf`, import.meta.url));
    const pdf = (await page.pdf({ preferCSSPageSize: true, path })).toString('latin1');
    const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) => box.slice(1).map(Number));
    assert.equal(sizes.length, 39);
    assert.ok(sizes.every((size) => size.every((side, axis) => Math.abs(side - POINTS[paper][axis]) <= 1)), String(sizes[0]));
  });
}
