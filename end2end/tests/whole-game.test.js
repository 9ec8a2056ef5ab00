import assert from 'node:assert/strict';
import { test } from 'node:test';
import { greediest, seated, showing, takeTurn, toMove } from '../harness/astralida.js';
import { OUTAGE, PASSWORD, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';

const { site, visitor, expectComplaint } = stage();

async function signUp(page, name) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.locator('main form button').first().click();
  await page.waitForURL((url) => url.pathname !== '/sign-up');
}

test('two people sign up, play twelve rounds across a restart, and find the game and their cards', async () => {
  expectComplaint(OUTAGE);
  const [ada, boris] = [await visitor(), await visitor()];
  await ada.goto('/sign-up');
  await signUp(ada, 'Ada');
  await ada.goto('/new/astralida');
  await ada.locator('[name="table[with]"][value="friends"]').check();
  await ada.locator('[name="options[rounds]"][value="12"]').check();
  await ada.locator('.new-table button.primary').click();
  const invitation = await ada.locator('input[readonly][value*="invite="]').inputValue();

  await boris.goto(invitation);
  await boris.locator('main a[href^="/sign-up"]').click();
  await signUp(boris, 'Boris');
  for (const page of [ada, boris]) {
    await page.locator('.play').waitFor();
    await hydrated(page);
  }
  const game = await seated(new URL(ada.url()).pathname.split('/').pop(), [ada, boris]);

  for (let turns = 0; turns < 24; turns++) {
    if (turns === 11) {
      await site.stop();
      await site.start();
    }
    const { page, view } = await toMove(game);
    // One page lives through the restart, and the other is closed between turns and opened again.
    if (page === boris && turns > 10 && turns < 15) await open(page, game.path);
    await showing(page, view.version);
    await takeTurn(page, greediest(view.legal));
  }

  const { status, summary } = await api(ada, 'GET', game.path);
  assert.deepEqual([status, summary.round], ['over', 12]);
  for (const [seat, page] of game.pages.entries()) {
    const { cards } = summary.seats[seat];
    const verdict = await page.locator('.score h2').innerText();
    assert.equal(verdict === 'You win', String(summary.winners) === String(seat));
    const row = page.locator(`.score tr:has([data-seat="${seat}"]) td`);
    assert.equal(await row.nth(1).innerText(), String(cards.length));
    if (seat === 0) {
      await screenshots(page, 'astralida-score');
      await audit(page);
    }

    await page.goto('/games');
    await page.locator(`main a[href^="${game.path}"]`).first().waitFor();
    await page.goto('/cards');
    const won = await page.locator('.album-slot:has(.times)').evaluateAll((links) => links.map((link) => link.pathname));
    assert.deepEqual(won.sort(), cards.map((card) => `/cards/${card}`));
  }
});
