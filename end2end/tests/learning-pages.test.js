import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit, open, screenshots, stage } from '../harness/index.js';

const { visitor } = stage();

/** One page of each layout. */
const PAGES = [
  '/cards', '/cards?view=gallery&only=mercury', '/cards/mercury', '/cards/mercury-jupiter-tense',
  '/glossary', '/glossary/signs/sagittarius', '/glossary/dignities/triplicity',
  '/learn', '/learn/buying?free=venus&work=venus', '/learn/play',
  '/rules/astralida', '/rules/sympathia', '/sky?date=1961-04-12', '/board',
];

for (const language of ['en', 'ru', 'fr']) {
  test(`the pages that teach fit a small phone in ${language}, and in English pass axe`, async () => {
    const page = await visitor({ locale: language });
    for (const path of PAGES) {
      await open(page, path);
      assert.equal(await page.locator('html').getAttribute('lang'), language);
      await screenshots(page, `${language}${path.replaceAll(/\W+/g, '-')}`);
      await audit(page, { axe: language === 'en' });
    }
  });
}

test('the glossary leads to a page for each of 12 signs, 12 houses, 5 aspects and 8 dignities', async () => {
  const page = await visitor();
  await page.goto('/glossary');
  const paths = await page.locator('.signpost').evaluateAll((links) => links.map((link) => link.pathname));
  assert.equal(new Set(paths).size, 12 + 12 + 5 + 8);
  for (const path of paths) assert.match(await (await page.request.get(path)).text(), /class="diagram"/, path);
});

test('the rules mark our rulings, and their diagrams show what their captions say', async () => {
  const page = await visitor();
  await page.goto('/rules/astralida');
  assert.match(await page.locator('#round .rulings').textContent(), /^Our rulings.*You must move a free planet/);
  assert.deepEqual(await page.locator('#doubling .wheel-value').allTextContents(), ['+1,152']);
  assert.deepEqual(await page.locator('#exile .wheel-value').allTextContents(), ['+36', '0']);
});
