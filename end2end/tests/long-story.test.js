import assert from 'node:assert/strict';
import { test } from 'node:test';
import { api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';
import { desk, send, story, tell } from '../harness/sympathia.js';

const { members } = stage();
const STAKE = [{ type: 'planet' }, { type: 'moon' }, { type: 'sign' }, ...[0, 1, 2].map((index) => ({ type: 'trait', index }))];

test('a long story is read in pages, printed whole, and its oldest aspect can still be staked', async () => {
  const { id, seats } = await story(await members('Nora', 'Ada', 'Boris'));
  const [page, path] = [seats[0], `/tables/${id}`];
  let view = await api(page, 'GET', path);
  while (view.summary.turn <= 44) {
    const { stage, turn } = view.summary;
    const command = {
      tell: { type: 'tell', text: `I question the furnace, on day ${turn}.`, aim: `omen ${turn}`, stake: STAKE },
      answer: { type: 'stand-aside' },
      rule: { type: 'rule' },
    }[stage];
    view = await api(seats[view.awaiting[0]], 'POST', `${path}/commands`, { step: view.step, command });
  }

  await open(page, `${path}/story`);
  await page.getByRole('navigation', { name: 'Read on' }).getByRole('link', { name: 'Last' }).click();
  await page.getByText('Turns 41–45 of 45').first().waitFor();
  await screenshots(page, 'story-last-page');
  await audit(page);
  await page.getByRole('link', { name: 'Print it all' }).click();
  await page.getByRole('button', { name: 'Print' }).waitFor();
  assert.equal(await page.locator('.scene[id^=turn-]').count(), 45);

  await open(page, path);
  const oldest = desk(page).getByRole('checkbox', { name: '“omen 1”' });
  assert.equal(await oldest.count(), 0);
  await screenshots(page, 'story-long');
  await page.getByRole('link', { name: 'Show them all' }).first().click();
  await oldest.waitFor();
  await hydrated(page);
  await tell(page, 'Nobody', 'I give back the first omen.', 'peace');
  await oldest.check();
  await send(page, 'Act');
  assert.deepEqual((await api(page, 'GET', path)).secrets[0].stake, [{ type: 'sacrifice', aspect: 1 }]);
});
