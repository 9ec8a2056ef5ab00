import assert from 'node:assert/strict';
import { AxeBuilder } from '@axe-core/playwright';

const STANDARD = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/**
 * Fails if the page as it stands overflows at 320 px or, unless `axe` is false, breaks WCAG 2.2 AA in either theme.
 * @param {import('playwright-core').Page} page
 */
export async function audit(page, { axe = true } = {}) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= 320, `${page.url()} is ${width} px wide in a window of 320`);
  if (size) await page.setViewportSize(size);
  if (!axe) return;

  // Only colours differ between the themes.
  await check(page, 'parchment', new AxeBuilder({ page }).withRules(['color-contrast', 'link-in-text-block']));
  await check(page, 'night', new AxeBuilder({ page }).withTags(STANDARD));
}

/**
 * @param {import('playwright-core').Page} page
 * @param {string} theme
 * @param {AxeBuilder} axe
 */
async function check(page, theme, axe) {
  await page.evaluate((theme) => document.documentElement.setAttribute('data-theme', theme), theme);
  const { violations } = await axe.setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
  assert.deepEqual(found, [], `${page.url()} in the ${theme} theme`);
}
