import assert from 'node:assert/strict';
import { test } from 'node:test';
import { practice } from '../harness/astralida.js';
import { api, audit, open, screenshots, stage } from '../harness/index.js';

const { member } = stage();

/** Mars lands four cells from `mars`, in trine to the Moon. */
function trine(page, { mars, ...rest }) {
  const cells = { sun: 5, moon: (mars + 13) % 36, mercury: 7, venus: 8, mars, jupiter: 24, saturn: 29, uranus: 32, neptune: 35, pluto: 23 };
  return practice(page, { cells, ...rest });
}

const exiles = (page) => page.locator('.chooser-exiles li').allInnerTexts();

test('a card that exile stops says which planet, each reason, and what ends it', async () => {
  const page = await member('Ada');
  // Mars lands in Taurus, and in house II.
  await open(page, await trine(page, { mars: 0, ascendant: 32 }));
  assert.deepEqual((await exiles(page)).filter((words) => words.startsWith('Mars')), [
    'Mars is in exile by sign, in Taurus. That ends when it moves to a sign that does not exile it.',
    'Mars is in exile by house, in house II. That ends when a move or a turn of the ring takes it to a house that does not exile it.',
    'Mars is in exile because its token is white side up. That ends when it lands in Aries or in Scorpio; passing through is not enough.',
  ]);
  await screenshots(page, 'exile');
  await audit(page);

  // It has left Taurus for Gemini, in house III.
  await open(page, await trine(page, { mars: 3, ascendant: 32, short_exile: true }));
  assert.deepEqual((await exiles(page)).filter((words) => words.startsWith('Mars')), [
    'Mars is in exile because its token is white side up. That ends when it lands in Aries or in Scorpio, or passes through there.',
  ]);
});

test('a hint names the card that its turn takes', async () => {
  const page = await member('Boris');
  const path = await trine(page, { mars: 8, ascendant: 32 });
  const { card, price } = await api(page, 'GET', `${path}/hint`);
  assert.ok(card);
  await open(page, path);
  await page.getByRole('button', { name: 'Hint' }).click();
  const hint = await page.getByText('The master would move').innerText();
  const chosen = await page.locator('.offer:has(:checked) .offer-title').innerText();
  assert.ok(hint.includes(`take the card “${chosen.trim()}” for ${price.toLocaleString('en')}`), hint);
  await screenshots(page, 'hint');
});
