import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkEpub } from '../harness/epub.js';
import { api, audit, hydrated, open, screenshot, screenshots, stage } from '../harness/index.js';
import { claim, command, desk, press, sees, send, story, tell, uncast, waits } from '../harness/sympathia.js';

const { visitor, member, members, expectComplaint } = stage(['--test-clock', '--test-dice']);
const SMALL_PHONE = { width: 375, height: 667 };
const DAY = 24 * 60 * 60;

async function say(page, text, title) {
  if (await page.locator('#say:not([open])').count()) await page.locator('#say summary').click();
  if (title) await page.getByLabel('A title, to begin a chapter').fill(title);
  await page.getByLabel('Your passage').fill(text);
  await press(page, 'Add to the story');
  await page.waitForFunction(() => document.querySelector('#saying').value === '' && !document.querySelector('#now[aria-busy=true]'));
}

async function passTurn(seats, id) {
  for (const type of ['pass', 'narrate']) {
    const { awaiting } = await api(seats[0], 'GET', `/tables/${id}`);
    await command(seats[awaiting[0]], id, { type });
  }
}

function isOnScreen(locator) {
  return locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
}

test('a stranger on a phone is one click from a lesson, and plays the story to its end', async () => {
  const page = await visitor({ viewport: SMALL_PHONE });
  await open(page, '/');
  await page.getByRole('button', { name: 'Try a story alone' }).click();
  await page.locator('.story-lesson').getByText('First, be somebody').waitFor();
  await hydrated(page);
  await screenshots(page, 'solo-cast');
  await send(page, 'Enter the story');

  await desk(page).getByRole('heading', { name: 'Like calls to like' }).waitFor();
  await desk(page).getByLabel('Your action').fill('I carve a little figure of my rival, and *ask it* a question.');
  assert.equal(await desk(page).locator('.preview em').innerText(), 'ask it');
  await desk(page).getByRole('group', { name: 'Against' }).getByRole('radio').first().check();
  await desk(page).getByLabel('The aspect that you aim for').fill('answers me in dreams');
  for (const group of ['The sky', 'Your traits', 'Cards to spend']) await claim(page, group).check();
  await screenshots(page, 'solo-tell');
  await audit(page);
  await send(page, 'Act');
  await sees(page, 'New aspect: “answers me in dreams”');
  assert.equal(await page.locator('.story-lesson .reached').count(), 5);
  assert.ok(await isOnScreen(page.locator('#unread')));
  await screenshot(page, 'solo-after-move');
  await screenshots(page, 'solo-answer');
  await say(page, 'So the omen meant my own shadow.');

  while (!(await page.locator('#ending').count())) {
    await send(page, (await desk(page).getByLabel('Your action').count()) ? 'Pass' : 'Stand aside');
  }
  await screenshots(page, 'solo-over');
  await audit(page);
});

test('the Narrator opens the story, a typo is corrected, and the book has chapters and is a valid EPUB', async () => {
  const { id, seats } = await uncast(await members('Nora', 'Ada', 'Boris'));
  const [a, b, narrator] = seats;
  await open(narrator, `/tables/${id}`);
  await say(narrator, 'The tide is out, & <nobody> is asleep.', 'Low water');
  await open(a, `/tables/${id}`);
  await sees(a, 'Low water');
  await desk(a).getByRole('radio', { name: 'A character of my own' }).check();
  const own = { Name: 'Ysolde', 'Trait 1': 'reads ashes', 'Trait 2': 'never sleeps', 'Trait 3': 'a borrowed face', Objective: 'To be remembered' };
  for (const [label, text] of Object.entries(own)) await desk(a).getByLabel(label, { exact: true }).fill(text);
  await desk(a).getByLabel('Description').fill('She smells of cold hearths.');
  for (const name of ['Raven', 'Teal']) await desk(a).getByRole('radio', { name, exact: true }).check();
  await desk(a).getByLabel('Keep for later stories').check();
  await screenshots(a, 'writing-character');
  await audit(a);
  await send(a, 'Enter the story');
  await command(b, id, { type: 'choose', ready: 1 });

  await desk(a).getByLabel('Your action').fill('Not sent yet');
  await say(a, 'Who left teh door open?');
  assert.equal(await desk(a).getByLabel('Your action').inputValue(), 'Not sent yet');
  assert.match(await a.locator('.voice[data-colour=teal] use').getAttribute('href'), /#raven$/);
  await a.getByRole('link', { name: 'Correct' }).click();
  await hydrated(a);
  await a.getByLabel('The passage').fill('Who left **the** door open?');
  await a.locator('.preview strong').waitFor();
  await screenshots(a, 'writing-correction');
  await audit(a);
  await a.getByRole('button', { name: 'Save the correction' }).click();
  await narrator.locator('.voice', { hasText: 'Who left the door open?' }).getByText('corrected').waitFor();

  await hydrated(a);
  await tell(a, 'Fra Ombrosio', 'I blow ash across his page.', 'reads what I write');
  await desk(a).getByLabel('Let me reply').check();
  await claim(a, 'Your traits').check();
  await send(a, 'Act');
  await command(b, id, { type: 'answer', text: 'I close the book.', aim: 'a grudge' });
  await desk(a).getByLabel('Reword the aspect that you aim for').fill('cannot close his book');
  await send(a, 'Reply');
  await desk(narrator).getByText('Struck out: the full moon').waitFor();
  await screenshots(narrator, 'writing-first-ruling');
  await send(narrator, 'Give the ruling');
  await sees(a, 'New aspect: “cannot close his book”');
  await say(narrator, 'The water comes back.', 'High water');

  await open(a, `/tables/${id}/story`);
  assert.deepEqual(await a.locator('.contents a').allInnerTexts(), ['Low water', 'High water']);
  await screenshots(a, 'writing-book');
  await audit(a);
  const markdown = await (await a.request.get(`/api/v1/tables/${id}/story.md`)).text();
  assert.match(markdown, /## Low water[^]*Who left \*\*the\*\* door[^]*## High water\n\n### Turn 2/);
  const epub = await a.request.get(await a.getByRole('link', { name: 'Save as EPUB' }).getAttribute('href'));
  checkEpub(await epub.body());

  await open(a, '/notebook');
  await a.getByText('She smells of cold hearths.').waitFor();
  await a.getByText('Add a premise').click();
  await a.getByLabel('Title').fill('The Ninth Floor');
  await a.getByLabel('Where the story begins').fill('The lift has a new button.');
  await a.getByRole('button', { name: 'Keep it' }).filter({ visible: true }).click();
  await a.getByRole('link', { name: 'The Ninth Floor' }).waitFor();
  await screenshots(a, 'writing-notebook');
  await audit(a);
  await open(a, '/new/sympathia?with=alone');
  await a.getByRole('radio', { name: 'The Ninth Floor' }).check();
  await screenshots(a, 'writing-new-alone');
  await a.locator('.new-table button.primary').click();
  await sees(a, 'The lift has a new button.');
  await hydrated(a);
  await desk(a).getByRole('radio', { name: 'Ysolde' }).check();
  await send(a, 'Enter the story');
  await desk(a).getByRole('heading', { name: 'What does Ysolde do?' }).waitFor();
});

test('somebody back after days is told what they missed, and a phone shows the last passage with the text box', async () => {
  const { id, seats } = await story(await members('Ines', 'Jon', 'Kai'), { turn_limit: 'none' });
  const [a, b, narrator] = seats;
  await command(b, id, { type: 'abstain', on: true });
  await b.setViewportSize(SMALL_PHONE);
  await open(b, `/tables/${id}`);
  await b.goto('about:blank');
  await command(a, id, { type: 'tell', text: 'I row out to the wreck.', aim: 'knows the way', stake: [] });
  await command(narrator, id, { type: 'rule', aspect: 'wet to the bone', text: 'The boat fills, and a page floats up.' });
  await waits(a, 7 * DAY);

  await open(b, `/tables/${id}`);
  assert.match(await b.locator('.recap').innerText(), /moved on by a turn[^]*2 new passages[^]*wet to the bone/);
  assert.match(await b.locator('#unread + .voice').innerText(), /I row out/);
  await screenshots(b, 'writing-recap');
  await audit(b);

  await b.goto('about:blank');
  await waits(a, 3600);
  await open(b, `/tables/${id}`);
  assert.equal(await b.locator('.recap, #unread').count(), 0);
  await screenshot(b, 'writing-phone');
  for (const part of [b.locator('.voice').last(), desk(b).getByLabel('Your action')]) assert.ok(await isOnScreen(part));
});

test('a newcomer takes a seat from the lobby, all agree to end, and the story goes on the shelf', async () => {
  expectComplaint(/404/);
  const { id, seats } = await story(await members('Lena', 'Milo', 'Noor', 'Otto'));
  const [a, b, leaver, host] = seats;
  const leaversName = (await api(a, 'GET', `/tables/${id}`)).players[2].name;
  await command(leaver, id, { type: 'say', text: 'I have seen enough of this city.' });
  await open(host, `/tables/${id}`);
  await command(leaver, id, { type: 'leave' });
  await host.getByRole('button', { name: 'Offer it in the lobby' }).click();
  await host.locator('.invitation').waitFor();
  await screenshots(host, 'writing-offer');
  await audit(host);

  const newcomer = await visitor();
  await open(newcomer, '/lobby');
  assert.match(await newcomer.locator('.table-offer').innerText(), /English[^]*3 days[^]*Venice/);
  await screenshots(newcomer, 'writing-lobby');
  await audit(newcomer);
  await newcomer.getByRole('link', { name: 'Read it first' }).click();
  await sees(newcomer, 'I have seen enough');
  await screenshots(newcomer, 'writing-newcomer');
  await newcomer.getByRole('button', { name: 'Take the part: Theodora Vrysaki' }).click();
  await newcomer.getByText('The seat is yours').waitFor();
  await hydrated(newcomer);
  await passTurn([a, b, newcomer, host], id);
  await sees(newcomer, 'Theodora Vrysaki comes back into the story.');
  assert.match(await newcomer.locator('.voice', { hasText: 'seen enough' }).innerText(), new RegExp(leaversName));

  for (const page of [a, b, host]) await command(page, id, { type: 'conclude', on: true });
  await desk(newcomer).getByText('For ending the story here').waitFor();
  await press(newcomer, 'I agree to end it');
  await desk(newcomer).getByLabel('Your epilogue').fill('The city sank a little, and stayed.');
  await send(newcomer, 'Add the epilogue');
  await newcomer.getByRole('button', { name: 'I agree to show it' }).click();
  await newcomer.getByText('Still to agree').waitFor();
  await screenshots(newcomer, 'writing-consent');
  for (const author of [host, leaver]) await api(author, 'PUT', `/tables/${id}/consent`);

  const reader = await visitor();
  await open(reader, '/shelf?language=en&premise=drowned-library');
  await screenshots(reader, 'writing-shelf');
  await audit(reader);
  await reader.getByRole('link', { name: 'The Drowned Library' }).click();
  await reader.getByText('The city sank a little').waitFor();
  await api(leaver, 'DELETE', `/tables/${id}/consent`);
  assert.equal((await reader.reload()).status(), 404);
});

test('a line is said with no JavaScript, and by a link a newcomer reads every page', async () => {
  // The link is spent a moment before its holder's page has gone.
  expectComplaint(/404/);
  const pages = [await member('Pia', { javaScriptEnabled: false }), ...(await members('Rex', 'Sol', 'Tam'))];
  const { id, seats } = await story(pages);
  await pages[0].goto(`/tables/${id}`);
  await pages[0].getByLabel('Your passage').fill('A bell rings under the water.');
  await press(pages[0], 'Add to the story');
  await sees(pages[0], 'A bell rings under the water.');

  await command(seats[2], id, { type: 'leave' });
  const { vacancy } = await api(seats[0], 'PUT', `/tables/${id}/offer`, {});
  const newcomer = await visitor();
  await open(newcomer, `/tables/${id}?invite=${vacancy.invite}`);
  for (const name of ['Read the story so far.', 'Turn by turn', 'Read as a book', 'Back to the table']) {
    await newcomer.getByRole('link', { name }).click();
    await newcomer.getByText('A bell rings under the water.').waitFor();
  }
  await newcomer.getByRole('button', { name: 'Take the part' }).click();
  await newcomer.getByText('The seat is yours').waitFor();
});
