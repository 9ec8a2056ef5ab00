import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, api, audit, open, screenshots, stage } from '../harness/index.js';
import { DEADLINE, command, desk, press, sees, story, waits } from '../harness/sympathia.js';

const { member, members } = stage(['--test-clock']);

const trait = [{ type: 'trait', index: 0 }];

/** Plays an action up to its ruling, which stands at 1–0. */
async function contest(id, seats, actor, against) {
  await command(seats[actor], id, { type: 'tell', text: 'I act.', against, aim: 'owes me a favour', stake: trait });
  await command(seats[against], id, { type: 'answer', text: 'I yield.', aim: 'a grudge' });
  const { summary, awaiting } = await api(seats[actor], 'GET', `/tables/${id}`);
  if (summary.stage === 'answer') for (const seat of awaiting) await command(seats[seat], id, { type: 'stand-aside' });
}

test('on a phone, the hand, the sky’s keywords and the laws are on one screen with the text box', async () => {
  const { id, seats } = await story(await members('Ada', 'Boris', 'Chloe', 'Dara'));
  const check = async (page, name) => {
    await page.setViewportSize(PHONE);
    await open(page, `/tables/${id}`);
    const form = page.locator('.desk-form');
    const parts = [form.locator('#telling'), form.locator('.tarot-fan'), form.locator('.sky-keywords'), form.getByText('The two laws')];
    const tops = await Promise.all(parts.map(async (part) => (await part.boundingBox()).y));
    assert.deepEqual(tops, tops.toSorted((a, b) => a - b));
    assert.ok(tops[3] - tops[0] < PHONE.height - 100, `${name}: ${tops}`);
    assert.equal(await form.getByText(await form.locator('.sky-keywords dd').first().innerText()).count(), 1);
    await screenshots(page, `story-writing-${name}`);
  };
  await check(seats[0], 'tell');
  await command(seats[0], id, { type: 'tell', text: 'I act.', against: 1, aim: 'a debt', reply: true });
  await check(seats[1], 'resist');
  await check(seats[2], 'join');
  await command(seats[1], id, { type: 'answer', text: 'No.', aim: 'a grudge' });
  await command(seats[2], id, { type: 'stand-aside' });
  await check(seats[0], 'reply');
});

test('everybody is told who will rule, who is close to winning, and that a ruling wins the story', async () => {
  const { id, seats } = await story(await members('Emil', 'Fay', 'Gus'), { narrator: 'rotating' });
  const [a, b, c] = seats;
  await Promise.all([a, c].map((page) => open(page, `/tables/${id}`)));
  await command(a, id, { type: 'tell', text: 'I act.', against: 1, aim: 'a debt', stake: trait });
  await desk(c).getByText('You are the Narrator of this turn').waitFor();
  await desk(a).getByText('Theodora Vrysaki is the Narrator of this turn').waitFor();
  await a.locator('.cast').getByText('The Narrator of this turn is Theodora Vrysaki').waitFor();
  await screenshots(c, 'story-will-rule');
  await command(b, id, { type: 'answer', text: 'I yield.', aim: 'a grudge' });
  assert.doesNotMatch(await c.locator('.forecast').innerText(), /wins/);
  assert.equal(await a.locator('.web .near').count(), 0);
  await command(c, id, { type: 'rule' });
  assert.equal(await a.locator('.web .near').getAttribute('data-colour'), 'gold');

  // The opposed player wins by a failure.
  await command(b, id, { type: 'pass' });
  await command(c, id, { type: 'narrate' });
  await command(c, id, { type: 'tell', text: 'I act.', against: 0, aim: 'a debt' });
  await command(a, id, { type: 'answer', text: 'No.', aim: 'a grudge', stake: trait });
  await open(b, `/tables/${id}`);
  assert.match(await b.locator('.forecast').innerText(), /Failure.*This wins the story for Zanetta Remo/s);
  await screenshots(b, 'story-rule-wins');
  await waits(b, DEADLINE);
  await sees(b, 'sky and traits together count for at most 3 a side');
  await sees(b, 'Zanetta Remo has a hold on everyone');
  await open(b, '/history');
  assert.equal(await b.locator('.history-result a').innerText(), 'Played');
});

test('without JavaScript, the result is shown at the desk, and no other form can erase a telling', async () => {
  const pages = await Promise.all(['Hana', 'Ivo', 'Jun'].map((name) => member(name, { javaScriptEnabled: false })));
  const { id, seats } = await story(pages);
  const [actor, other, narrator] = seats;
  const offers = async (page) => {
    await page.goto(`/tables/${id}`);
    return desk(page).getByRole('button', { name: 'Stand aside from every action' }).isVisible();
  };
  assert.deepEqual([await offers(actor), await offers(other)], [false, true]);
  await contest(id, seats, 0, 1);
  await narrator.goto(`/tables/${id}`);
  await press(narrator, 'See the result');
  await narrator.waitForURL(/#now$/);
  const { y } = await narrator.locator('.forecast').boundingBox();
  assert.ok(y > 0 && y < narrator.viewportSize().height, `the result is ${y} px down`);
});

test('a story goes by its title, names its Narrator, and gives no places', async () => {
  const { id, seats } = await story(await members('Kai', 'Lena', 'Milo'));
  const [leaver, , narrator] = seats;
  await open(narrator, `/tables/${id}`);
  assert.match(await narrator.title(), /^The Drowned Library/);
  await open(narrator, '/games');
  assert.equal(await narrator.locator('.game-tile h3').innerText(), 'The Drowned Library');
  await screenshots(narrator, 'story-games');
  await open(narrator, `/tables/${id}/story`);
  assert.match(await narrator.locator('.personae').innerText(), /The Narrator Kai/i);
  assert.match(await (await narrator.request.get(`/api/v1/tables/${id}/story.md`)).text(), /- \*\*The Narrator\*\* · Kai/);

  await command(leaver, id, { type: 'pass' });
  await command(narrator, id, { type: 'narrate' });
  await command(leaver, id, { type: 'leave' });
  const { players } = await api(narrator, 'GET', `/tables/${id}`);
  for (const [seat, result] of ['Left', 'No winner', 'Narrated'].entries()) {
    await open(seats[seat], `/players/${players[seat].name}`);
    assert.equal(await seats[seat].locator('.history-result a').innerText(), result);
    await seats[seat].locator('.history-games').getByText('The Drowned Library').waitFor();
  }
});

test('with six characters, the margin opens with the sky, folds the others’ aspects and cuts no name', async () => {
  const pages = await members('Nils', 'Olga', 'Piet', 'Quin', 'Rosa', 'Sven', 'Tess');
  const { id, seats } = await story(pages, { premise: 'magnetic-salon' });
  for (let actor = 0; actor < 6; actor++) {
    await contest(id, seats, actor, (actor + 2) % 6);
    await command(seats[6], id, { type: 'rule' });
  }
  const [page] = seats;
  for (let round = 0; round < 6; round++) {
    await command(seats[round], id, { type: 'pass' });
    await command(seats[6], id, { type: 'narrate' });
  }
  await open(page, `/tables/${id}#now`);
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  assert.ok((await top('.day-fold')) < (await top('.cast')));
  assert.ok((await top('.table-side')) - (await top('.story-margin')) < 1400);
  assert.equal(await page.locator('.holds').filter({ visible: true }).count(), 1);
  const labels = (await page.locator('.web-name').allTextContents()).join(' ');
  assert.equal(labels, (await page.locator('.character-sheet summary b').allTextContents()).join(' '));
  await screenshots(page, 'story-six');
  await audit(page);
});
