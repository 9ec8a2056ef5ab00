// A tournament, a lesson and a table in one room: phones, the organiser's desk and the big screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { greediest } from '../harness/astralida.js';
import { PHONE, api, audit, hydrated, open, screenshot, screenshots, stage } from '../harness/index.js';
import { send, story, tell } from '../harness/sympathia.js';

const { visitor, member, members } = stage();
const PROJECTOR = { width: 1920, height: 1080 };

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const idIn = (page) => new URL(page.url()).pathname.split('/')[2];

/** A device that is not signed in, at the big screen of this room. */
async function projector(host, room, options = {}) {
  const page = await visitor({ viewport: PROJECTOR, ...options });
  await open(page, (await api(host, 'GET', `/rooms/${room}`)).screen);
  return page;
}

/** Fails if anything on the big screen is cut off. */
async function shot(screen, name) {
  await screenshot(screen, `screen-${name}`);
  const hidden = await screen.locator('#screen-side').evaluate((side) => side.scrollHeight - side.clientHeight);
  assert.ok(hidden <= 1, `${hidden} px of ${name} are cut off`);
}

/** Types the code that the screen shows, and then a nickname. */
async function phone(screen, nickname, options = {}) {
  const page = await visitor({ viewport: PHONE, ...options });
  await page.goto('/join');
  await page.getByLabel('The code').fill(await screen.locator('.join-digits').last().innerText());
  await press(page, 'Go on');
  await page.getByLabel('Your nickname').fill(nickname);
  await screenshot(page, 'join-nickname');
  await press(page, 'Come in');
  await page.waitForURL((url) => !url.pathname.startsWith('/join'));
  return page;
}

/** Guests who come by the API, with no page open. */
function crowd(room, invite, nicknames, options = {}) {
  return Promise.all(nicknames.map(async (nickname) => {
    const page = await visitor(options);
    await api(page, 'POST', `/rooms/${room}/enter`, { invite, nickname });
    return page;
  }));
}

/** Everybody who is awaited at their table takes a turn. Says whether any table is still playing. */
async function playOn(pages, room) {
  const tables = await Promise.all(pages.map(async (page) => {
    const { your_table: id } = await api(page, 'GET', `/tournaments/${room}`);
    const view = id && await api(page, 'GET', `/tables/${id}?legal=true`);
    if (view && view.to_move === view.you) await api(page, 'POST', `/tables/${id}/moves`, { version: view.version, ...greediest(view.legal) });
    return id;
  }));
  return tables.some(Boolean);
}

test('a stranger runs a tournament, and phones are led from the code to their tables', async () => {
  const organiser = await visitor();
  await open(organiser, '/club');
  await audit(organiser);
  await screenshots(organiser, 'club');
  await organiser.getByRole('link', { name: 'New tournament' }).click();
  await organiser.getByLabel('Number of games').fill('2');
  await organiser.getByRole('group', { name: 'Rounds' }).getByLabel('6', { exact: true }).check();
  await screenshots(organiser, 'tournament-new');
  await press(organiser, 'Create the tournament');
  await organiser.waitForURL(/\/tournaments\/\w+$/);
  const room = idIn(organiser);
  const screen = await projector(organiser, room);

  const ada = await phone(screen, 'Ada');
  await ada.getByText('You are in.').waitFor();
  const { invite } = await api(organiser, 'GET', `/tournaments/${room}`);
  const others = await crowd(room, invite, ['Boris', 'Chloé', 'Дарья', 'Emeka', 'Farida', 'Maximilian von Hohenstein']);
  await screen.getByText('Here so far: 7').waitFor();
  await organiser.getByText('Here so far: 7').waitFor();
  await shot(screen, 'gathering');
  await screenshots(organiser, 'tournament-open');

  await press(organiser, 'Start the tournament');
  await ada.waitForURL(/\/tables\/\w+$/);
  await ada.locator('.play').getByText('Ada').first().waitFor({ state: 'attached' });
  await press(organiser, 'Pause');
  await ada.getByText('The organiser has paused').waitFor();
  await press(organiser, 'Resume');
  await ada.getByText('The organiser has paused').waitFor({ state: 'detached' });

  await organiser.getByText('Players, bots and more').click();
  await press(organiser, 'New device · Ada');
  await organiser.getByRole('heading', { name: 'A new device for Ada' }).waitFor();
  const table = idIn(ada);
  await ada.close();
  const spare = await phone({ locator: () => organiser.locator('.handover .join-digits') }, 'Ada', { javaScriptEnabled: false });
  assert.equal(idIn(spare), table);

  await open(organiser, `/tournaments/${room}`);
  const players = [spare, ...others];
  while ((await api(organiser, 'GET', `/tournaments/${room}`)).game === 1) await playOn(players, room);
  await organiser.getByText('The tables of game 2').waitFor();
  await screen.getByText('Game 2 of 2').waitFor();
  await shot(screen, 'standings');
  await audit(organiser);
  await organiser.getByText('Players, bots and more').click();
  await screenshots(organiser, 'tournament-playing');

  for (const ended of [0, 1]) {
    await open(organiser, `/tournaments/${room}`);
    await organiser.getByText('Step in').first().click();
    await press(organiser, 'End it as it stands');
    await organiser.getByText('finished').nth(ended).waitFor();
  }
  await screen.getByText('The tournament is over').waitFor();
  await shot(screen, 'podium');
  await spare.goto(`/tournaments/${room}/seat`);
  await spare.getByText('First place:').waitFor();
  await screenshot(spare, 'tournament-over');
});

test('a table is played on the big screen, where each turn moves and is spelled out', async () => {
  const host = await member('Hypatia');
  const { id } = await api(host, 'POST', '/tables', { game: 'astralida', seats: 3, bots: ['novice'] });
  await open(host, `/tables/${id}`);
  await audit(host);
  await screenshots(host, 'waiting-room-code');
  const screen = await projector(host, id, { reducedMotion: 'no-preference' });
  const guest = await phone(screen, 'Zoë', { javaScriptEnabled: false });
  await screen.locator('.replayed').waitFor();

  for (let sums = 0; sums < 2;) {
    for (const page of [host, guest]) {
      const view = await api(page, 'GET', `/tables/${id}?legal=true`);
      if (view.to_move !== view.you || sums >= 2) continue;
      await api(page, 'POST', `/tables/${id}/moves`, { version: view.version, ...greediest(view.legal) });
      await screen.locator('.screen-turn').first().getByText(view.players[view.you].name).waitFor();
      sums = await screen.locator('.sum-lines li').count();
    }
  }
  assert.match(await screen.locator('.sum-lines li').first().innerText(), /\(\d \+ \d\)/);
  const journeys = await screen.locator('.replayed .token').evaluateAll((tokens) => tokens.map((token) => getComputedStyle(token))
    .filter((style) => style.animationName === 'token-arrives').length);
  assert.equal(journeys, 10);
  await screen.waitForFunction(() => document.getAnimations().every((animation) => animation.playState === 'finished'));
  await shot(screen, 'table');
});

test('a story on the big screen has its passages, and no hand even for a player who is signed in', async () => {
  const pages = await members('Ines', 'Jun', 'Kofi');
  const { id } = await story(pages, {});
  const views = await Promise.all(pages.map((page) => api(page, 'GET', `/tables/${id}`)));
  const actor = pages[views.findIndex((view) => view.awaiting.includes(view.you))];
  await open(actor, `/tables/${id}`);
  await tell(actor, 'Nobody', 'The lamp went out, and nobody moved.', 'To be believed');
  await send(actor, 'Act');
  await pages[0].setViewportSize(PROJECTOR);
  await pages[0].goto(`/tables/${id}/screen`);
  await pages[0].getByText('The lamp went out').waitFor();
  assert.equal(await pages[0].locator('.screen .tarot, .screen form').count(), 0);
  await shot(pages[0], 'story');
});

test('a teacher gives a lesson, reveals the spread, and sees who had trouble', async () => {
  const teacher = await visitor();
  await open(teacher, '/lessons');
  await screenshots(teacher, 'lessons');
  await teacher.getByRole('link', { name: 'Houses' }).click();
  await press(teacher, 'Copy it, to change it');
  await teacher.getByText('Change or move').last().click();
  await teacher.getByLabel('Number').last().fill('1');
  await teacher.getByRole('button', { name: 'Save' }).nth(0).click();
  await teacher.getByRole('heading', { name: '1. Mars and Jupiter' }).waitFor();

  await open(teacher, '/puzzles/1');
  await audit(teacher);
  await teacher.getByRole('link', { name: 'Use in a lesson' }).click();
  await hydrated(teacher);
  await audit(teacher);
  await screenshots(teacher, 'question-new');
  await press(teacher, 'Add the question');
  await teacher.getByRole('heading', { name: /^7\. Yours/ }).waitFor();
  await api(teacher, 'PUT', `/lessons/${idIn(teacher)}/questions/7`, { place: 2 });
  await open(teacher, '/board?mars=19');
  await audit(teacher);
  await press(teacher, 'Use in a lesson');
  await teacher.getByLabel('Ask about').selectOption('exile');
  await teacher.getByLabel('Planet', { exact: true }).selectOption('mars');
  await press(teacher, 'Add the question');
  await teacher.getByText('Answer: in exile').nth(1).waitFor();
  await audit(teacher);
  await screenshots(teacher, 'lesson-own');

  await press(teacher, 'Give this lesson');
  await teacher.waitForURL(/\/classes\//);
  const screen = await projector(teacher, idIn(teacher));
  const [ada, boris] = [await phone(screen, 'Ada'), await phone(screen, 'Boris', { javaScriptEnabled: false })];
  await press(teacher, 'Ask the first question');
  await boris.getByText('You are in.').waitFor();
  await ada.getByLabel('How many astralirs?').waitFor();
  await boris.reload();
  for (const [pupil, answer] of [[ada, '1,152'], [boris, '144']]) {
    await pupil.getByLabel('How many astralirs?').fill(answer);
    await press(pupil, 'Answer');
  }
  await screen.getByText('Answered: 2 of 2').waitFor();
  assert.doesNotMatch(await screen.content(), /1,152|Each home doubles/);
  await press(teacher, 'Reveal the answer');
  await ada.getByText('Right: 1,152.').waitFor();
  await screen.getByText('(6 + 6)² = 144').waitFor();
  await shot(screen, 'revealed');
  await audit(ada);
  await screenshots(teacher, 'class-teacher');

  await press(teacher, 'Ask the next question');
  await screen.getByText('Question 2 of 8').waitFor();
  await shot(screen, 'question');
  await ada.getByRole('button', { name: 'Mars + Sun' }).waitFor();
  await screenshots(ada, 'class-pupil');
  await press(ada, 'Mars + Sun');
  await teacher.getByText('Answered: 1 of 2').waitFor();
  await press(teacher, 'Reveal the answer');
  await screen.locator('.answer-spread').waitFor();
  await shot(screen, 'move');
  await teacher.getByText('Pupils and more').click();
  await press(teacher, 'End the lesson now');
  assert.match(await teacher.getByRole('row', { name: /Boris/ }).innerText(), /0\/2\s+An aspect’s value \(1\) · No answer \(2\)/);
  await screenshots(teacher, 'class-report');
});

test('a question comes from a past game, and from a chart whose sky is in no address', async () => {
  const page = await member('Tycho');
  const { id } = await api(page, 'POST', '/tables', { game: 'astralida', seats: 2, kind: 'one-device', names: ['A', 'B'], rounds: 1 });
  for (let turn = 0; turn < 2; turn++) {
    const view = await api(page, 'GET', `/tables/${id}?legal=true`);
    await api(page, 'POST', `/tables/${id}/moves`, { version: view.version, ...view.legal[0] });
  }
  await open(page, `/tables/${id}/review`);
  // The page loads again when its analysis arrives.
  await page.locator('.review-luck').waitFor();
  await hydrated(page);
  await audit(page, { axe: false });
  await page.getByRole('link', { name: 'Use in a lesson' }).click();
  await page.getByLabel('The turn').selectOption({ label: 'Round 1, seat 2' });
  await press(page, 'Go to it');
  await press(page, 'Add the question');
  await page.getByRole('heading', { name: /^1\. Yours/ }).waitFor();

  const birth = { date: '1987-03-21', time: '14:05', zone: 'Europe/Paris', latitude: 48.85, longitude: 2.35 };
  await open(page, `/charts/${(await api(page, 'POST', '/charts', { name: 'Mine', birth })).id}`);
  await audit(page, { axe: false });
  await press(page, 'Use in a lesson');
  await page.waitForURL('**/new/question');
  await page.getByLabel('Ask about').selectOption('dignity');
  await page.getByLabel('Planet', { exact: true }).selectOption('sun');
  await press(page, 'Add the question');
  await page.getByText('Answer: exaltation').waitFor();
});

test('the pages fit a narrow phone in every language', async () => {
  for (const locale of ['ru', 'fr']) {
    const page = await member(`Reader ${locale}`, { locale });
    const { id, invite } = await api(page, 'POST', '/tournaments', { name: 'Club', games: 2, table_size: 2 });
    await crowd(id, invite, ['Ada', 'Boris']);
    await api(page, 'POST', `/tournaments/${id}/start`);
    const lesson = await api(page, 'POST', '/classes', { lesson: 'dignities' });
    await api(page, 'POST', `/classes/${lesson.id}/advance`, { step: 0 });
    for (const path of ['club', 'new/tournament', `tournaments/${id}`, 'lessons/houses', 'puzzles/1', 'board', 'lobby', `classes/${lesson.id}`, 'cardboard']) {
      await page.goto(`/${path}`);
      await audit(page, { axe: false });
    }
  }
});
