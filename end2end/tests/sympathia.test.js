import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OUTAGE, PASSWORD, PHONE, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';
import { DEADLINE, claim, command, desk, press, seated, sees, send, story, tell, waits } from '../harness/sympathia.js';

const { visitor, member, expectComplaint } = stage(['--test-clock']);

async function traits(page, count) {
  for (let place = 0; place < count; place++) await claim(page, 'Your traits', place).check();
}

async function resist(page, text, aim) {
  await desk(page).getByLabel('Your part in the scene').fill(text);
  await desk(page).getByLabel('if the action fails').fill(aim);
}

async function rule(page, text) {
  await desk(page).getByLabel('What happens').fill(text);
  await send(page, 'Give the ruling');
}

async function narrate(page, text) {
  await desk(page).getByLabel('An event, an omen').fill(text);
  await send(page, 'Go on with the story');
}

test('three accounts play a story to victory, and read it afterwards', async () => {
  const pages = [await member('Ada'), await member('Boris'), await member('Chloe')];
  await open(pages[0], '/new/sympathia');
  await pages[0].getByRole('radio', { name: 'The Emperor’s Gold' }).check();
  await pages[0].getByRole('group', { name: 'Seats, yours' }).getByText('3', { exact: true }).click();
  await pages[0].getByText('Rotating Narrator', { exact: true }).click();
  await screenshots(pages[0], 'story-new');
  await audit(pages[0]);
  await pages[0].locator('.new-table button.primary').click();
  await pages[0].waitForURL(/\/tables\//);
  await screenshots(pages[0], 'story-waiting');
  const id = new URL(pages[0].url()).pathname.split('/').pop();
  const { invite } = await api(pages[0], 'GET', `/tables/${id}`);
  for (const page of pages.slice(1)) await api(page, 'POST', `/tables/${id}/join`, { invite });
  const [a, b, c] = await seated(pages, id);
  for (const page of pages.slice(1)) await open(page, `/tables/${id}`);
  await desk(pages[0]).waitFor();
  await hydrated(pages[0]);

  await screenshots(a, 'story-cast');
  await audit(a);
  await desk(c).getByRole('radio', { name: 'A character of my own' }).check();
  const own = { Name: 'Ysolde', 'Trait 1': 'reads ashes', 'Trait 2': 'never sleeps', 'Trait 3': 'a borrowed face', Objective: 'To be remembered' };
  for (const [label, text] of Object.entries(own)) await desk(c).getByLabel(label, { exact: true }).fill(text);
  await Promise.all([a, b].map((page) => send(page, 'Enter the story')));
  await send(c, 'Enter the story');

  // Turn 1: a claim is struck out, and the actor triumphs.
  await tell(a, 'Doctor Vesper', 'I breathe on the doctor’s glass, and *his face* stays in it.\n\nThen I put it in my sleeve.', 'I keep his reflection');
  await traits(a, 2);
  await claim(a, 'Cards to spend').check();
  await desk(a).getByLabel('Trait: blows enchanted glass. Why?').fill('I made this mirror');
  assert.equal(await a.locator('.stake-total output').textContent(), '3');
  await screenshots(a, 'story-tell');
  await audit(a);
  await send(a, 'Act');
  await resist(b, 'I give the mirror a face that is not quite mine.', 'she trusts a false likeness');
  await traits(b, 3);
  await b.getByRole('status').filter({ hasText: /acts against.*Doctor Vesper/ }).waitFor();
  await screenshots(a, 'story-waits');
  await send(b, 'Answer');
  await desk(c).getByRole('checkbox', { name: 'Strike out Trait: flawless Latin' }).check();
  await desk(c).getByLabel('Your reason').filter({ visible: true }).fill('Mirrors speak no Latin');
  assert.match(await c.locator('.forecast').innerText(), /^3–2\s+Triumph/);
  await screenshots(c, 'story-rule');
  await audit(c);
  await rule(c, 'The glass clouds, then clears. The doctor is in it, and he is not pleased.');
  await b.getByRole('status').filter({ hasText: /Triumph\..*I keep his reflection/ }).waitFor();

  // Turn 2: a third party joins an action against nobody.
  await tell(b, 'Nobody', 'I ask the furnace, in Latin, where its master went.', 'the furnace answers me');
  for (let place = 0; place < 3; place++) await claim(b, 'The sky', place).check();
  await traits(b, 2);
  await send(b, 'Act');
  await desk(a).getByLabel('Your part in the scene').fill('I work the bellows for him, for now.');
  await desk(a).getByRole('radio', { name: 'Help' }).check();
  await claim(a, 'Cards to spend').check();
  await screenshots(a, 'story-answer');
  await send(a, 'Answer');
  await rule(c, 'The coals spell a street name.');
  await sees(b, '6–5');

  // Turn 3: a missed deadline, which keeps the draft.
  await desk(c).getByLabel('Your action').fill('I rake through the ashes');
  await waits(c, DEADLINE);
  await sees(a, 'Ysolde misses the deadline, and passes.');
  await desk(c).locator('.kept-draft').getByText('I rake through the ashes').waitFor();
  await narrate(a, 'At midnight the cold furnace lights itself.');

  // Turn 4: a sacrifice, and a failure.
  await tell(a, 'Ysolde', 'I break the mirror at her feet.', 'fears my glass');
  await claim(a, 'Aspects to sacrifice').check();
  await send(a, 'Act');
  await resist(c, 'I read her name in the splinters.', 'I know her true name');
  await traits(c, 2);
  await send(c, 'Answer');
  await rule(b, 'Every splinter spells the same word.');
  await sees(a, 'Failure');

  // Turn 5 is a pass. In turn 6 Ysolde takes up her draft, invokes an aspect, and wins.
  await desk(b).getByLabel('Your action').waitFor();
  await send(b, 'Pass');
  await narrate(c, 'The Emperor doubles the guard.');
  await tell(c, 'Doctor Vesper', '', 'owes me his secret');
  await screenshots(c, 'story-draft');
  await press(c, 'Use it now');
  await traits(c, 3);
  await claim(c, 'Cards to spend').check();
  await desk(c).getByRole('combobox').filter({ visible: true }).selectOption({ index: 1 });
  await send(c, 'Act');
  await desk(b).getByLabel('Your part in the scene').waitFor();
  await send(b, 'Stand aside');
  await rule(a, 'In the ashes lies the doctor’s diploma, made out to another man.');
  await desk(c).getByLabel('Your epilogue').fill('They name a street after me, and spell it wrongly.');
  await send(c, 'Add the epilogue');
  await sees(a, 'Ysolde has a hold on everyone, and wins.');
  await sees(a, 'spell it wrongly');
  await screenshots(a, 'story-over');

  await desk(a).getByRole('link', { name: 'Turn by turn' }).click();
  await a.locator('.resolution summary').click();
  await a.getByText('Struck out: Mirrors speak no Latin').waitFor();
  assert.match(await a.locator('.cast').innerText(), /I keep his reflection/);
  await screenshots(a, 'story-step');
  await audit(a);
  await a.getByRole('link', { name: 'Next', exact: true }).click();
  await a.getByText('I work the bellows').waitFor();
  await a.getByRole('link', { name: 'Read as a book' }).click();
  await a.getByText('I rake through the ashes').waitFor();
  await screenshots(a, 'story-book');
  await audit(a);
  const markdown = await (await a.request.get(await a.getByRole('link', { name: 'Save as Markdown' }).getAttribute('href'))).text();
  assert.match(markdown, /^# The Emperor’s Gold\n[^]*\*his face\*[^]*Sacrifice: “I keep his reflection”[^]*spell it wrongly/);
  if (process.env.SCREENSHOTS) await a.pdf({ path: new URL('../screenshots/story.pdf', import.meta.url).pathname });

  await open(a, `/players/${await c.locator('.site-header .account').innerText()}`);
  const figure = (name) => a.locator('.profile-figures div', { hasText: name }).locator('dd').innerText();
  assert.deepEqual([await figure('Stories played'), await figure('Aspects won')], ['1', '2']);
  await screenshots(a, 'story-profile');
});

test('a draft survives a reload, a lost connection and an expired session', async () => {
  expectComplaint(OUTAGE);
  expectComplaint(/WebSocket|401|404/);
  const { id, seats } = await story([await member('Nils'), await member('Dara'), await member('Emil')]);
  const [page] = seats;
  const { name } = (await api(page, 'GET', `/tables/${id}`)).players[0];
  await open(page, `/tables/${id}`);
  await tell(page, 'Nobody', 'Я слушаю прилив.', 'the tide obeys');
  await claim(page, 'Cards to spend', 1).check();

  await page.context().setOffline(true);
  await press(page, 'Act');
  await desk(page).getByRole('alert').getByText('The site cannot be reached').waitFor();
  await page.context().clearCookies();
  await page.context().setOffline(false);
  await open(page, `/sign-in?next=/tables/${id}`);
  await api(page, 'POST', '/session', { name, password: PASSWORD });

  await open(page, `/tables/${id}`);
  await page.locator('.stake-total output').getByText('1').waitFor();
  assert.ok(await claim(page, 'Cards to spend', 1).isChecked());
  await send(page, 'Act');
  await sees(page, 'Я слушаю прилив.');
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('a room plays on one phone with no JavaScript, and a hand shows only when asked for', async () => {
  expectComplaint(/422/);
  const page = await visitor({ javaScriptEnabled: false, viewport: PHONE });
  await page.goto('/new/sympathia?with=device');
  await page.getByRole('group', { name: 'Seats, yours' }).getByText('3', { exact: true }).click();
  await page.getByText('Rotating Narrator', { exact: true }).click();
  await page.locator('.new-table button.primary').click();
  for (let seat = 0; seat < 3; seat++) await press(page, 'Enter the story');

  const takeDevice = async () => {
    await desk(page).locator('a.primary').waitFor();
    assert.equal(await page.locator('.tarot').count(), 0);
    await desk(page).locator('a.primary').click();
  };
  await screenshots(page, 'story-hand-over');
  await takeDevice();
  await tell(page, 'Fra Ombrosio', 'I row him out to the wreck.', 'owes me his life');
  await traits(page, 2);
  await press(page, 'Act');
  await takeDevice();
  await resist(page, 'I pray, loudly.', 'has confessed to me');
  await traits(page, 1);
  await press(page, 'Answer');

  await desk(page).getByRole('checkbox', { name: 'Strike out Trait: knows every canal' }).check();
  await desk(page).getByLabel('What happens').fill('The fog comes down.');
  await press(page, 'See the result');
  await page.locator('.forecast').getByText('1–1').waitFor();
  await press(page, 'Give the ruling');
  await page.getByRole('alert').getByText('Give a reason').waitFor();
  await desk(page).getByLabel('Your reason').filter({ visible: true }).fill('This is open water');
  await press(page, 'Give the ruling');
  await sees(page, 'The fog comes down.');
  await sees(page, 'Progress');
});

test('a stake is made by keyboard, changed while it is sealed, and changed again in a reply', async () => {
  const { id, seats } = await story([await member('Olga'), await member('Piet'), await member('Quin'), await member('Rosa')]);
  const [page, opposed, absent, narrator] = seats;
  await command(absent, id, { type: 'abstain', on: true });
  await open(page, `/tables/${id}`);
  await desk(page).getByLabel('Your action').focus();
  const keys = async (...presses) => {
    for (const key of presses) await page.keyboard.press(key);
  };
  await keys('H', 'a', 'Tab', 'Tab', 'Tab', 'Space', 'Tab', 'x', 'Enter', 'Tab', 'Space', 'Tab', 'Space', 'Enter');
  assert.equal(await page.locator('#now').getAttribute('aria-busy'), 'false', 'Enter on a claim has sent the stake');
  await desk(page).getByRole('button', { name: 'Act', exact: true }).press('Enter');
  await desk(page).getByText('Your stake is sealed: 1 point').waitFor();
  await page.getByRole('status').getByText('Waiting for Fra Ombrosio to answer').waitFor();

  await desk(page).getByText('Change my stake').click();
  await traits(page, 2);
  await send(page, 'Seal it again');
  await desk(page).getByText('Your stake is sealed: 3 points').waitFor();
  await press(page, 'Stand aside from every action that is not against me');
  await desk(page).getByRole('button', { name: 'Take part again' }).waitFor();

  await command(opposed, id, { type: 'answer', text: 'No.', aim: 'a grudge' });
  await desk(page).getByLabel('Your reply').fill('Yes.');
  await claim(page, 'The sky').uncheck();
  await send(page, 'Reply');
  await sees(page, '2–0');
  assert.deepEqual((await api(narrator, 'GET', `/tables/${id}`)).awaiting, [3]);
});

test('a room starts from its own premise, and a hand is put away after its move', async () => {
  const page = await visitor();
  await open(page, '/new/sympathia?with=device');
  await page.getByRole('group', { name: 'Seats, yours' }).getByText('3', { exact: true }).click();
  await page.getByRole('radio', { name: 'A premise of my own' }).check();
  await page.getByLabel('Title').fill('The Ninth Floor');
  await page.getByLabel('Where the story begins').fill('The lift has a *new* button.');
  await page.locator('.new-table button.primary').click();
  await sees(page, 'The Ninth Floor');
  await hydrated(page);
  assert.equal(await desk(page).getByRole('group', { name: 'The characters' }).getByRole('radio').count(), 1);
  await desk(page).getByText('borrow a ready character from another story, “The Drowned Library”').click();
  await screenshots(page, 'story-borrow');
  for (const name of ['Zanetta Remo', 'Fra Ombrosio']) {
    await desk(page).getByRole('radio', { name }).check();
    await send(page, 'Enter the story');
  }
  await desk(page).getByRole('link', { name: 'I am Zanetta Remo' }).click();
  await desk(page).getByLabel('Your action').waitFor();
  await hydrated(page);
  await send(page, 'Pass');
  await desk(page).getByLabel('An event, an omen').waitFor();
  assert.equal(await page.locator('.tarot').count(), 0);
});

test('each reader has the story in their own language, and nothing overflows', async () => {
  const reader = (name, language) => member(name, { extraHTTPHeaders: { 'accept-language': language } });
  const pages = [await reader('Ivan', 'ru'), await reader('Jeanne', 'fr'), await reader('Kira', 'ru')];
  const { id, seats } = await story(pages);
  const check = async (page, name) => {
    await open(page, `/tables/${id}`);
    const title = await page.locator('.book-title').innerText();
    assert.match(title, page === pages[1] ? /^La Bibliothèque/i : /библиотека/i);
    await screenshots(page, `story-${name}-translated`);
    await audit(page, { axe: false });
  };
  await check(seats[0], 'tell');
  const stake = [{ type: 'planet' }, { type: 'moon' }, { type: 'trait', index: 0 }];
  await command(seats[0], id, { type: 'tell', text: 'W'.repeat(300), against: 1, aim: 'W'.repeat(120), stake });
  await check(seats[1], 'answer');
  await command(seats[1], id, { type: 'stand-aside' });
  await check(seats[2], 'rule');
  for (const page of pages.slice(0, 2)) {
    for (const path of ['/tarot', '/new/sympathia', `/tables/${id}/story`]) {
      await open(page, path);
      await audit(page, { axe: path === '/tarot' && page === pages[0] });
    }
  }
  await open(pages[0], '/tarot');
  assert.equal(await pages[0].locator('.tarot').count(), 78);
  await screenshots(pages[0], 'tarot');
});
