import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { playUntil, startGame } from '../harness/astralida.js';
import { PHONE, api, audit, hydrated, open, screenshots, stage } from '../harness/index.js';

const { visitor, member, members, expectComplaint } = stage();

const PARIS = { date: '1987-03-21', time: '14:05', zone: 'Europe/Paris', latitude: 48.853, longitude: 2.349, place: 'Paris' };
/** Seven planets stand within 17° of Aquarius. */
const CROWDED = { date: '1962-02-05', time: '03:10', zone: 'Europe/Moscow', latitude: 59.939, longitude: 30.314 };

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const save = async (page, name, birth, own = false) => `/charts/${(await api(page, 'POST', '/charts', { name, birth, own })).id}`;

async function fill(page, date, time, place) {
  await page.getByLabel('Date of birth').fill(date);
  await page.getByLabel('Local time').fill(time);
  await page.getByLabel('Place of birth').fill(place);
}

test('a visitor on a phone finds their town, reads their chart, and leaves no trace of the birth', async () => {
  const page = await visitor({ viewport: PHONE, hasTouch: true });
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await open(page, '/chart');
  await fill(page, '03/04/1987', '2:05 pm', 'pari');
  await page.getByRole('radio', { name: 'Paris, Île-de-France, France' }).waitFor();
  await audit(page);
  await screenshots(page, 'chart-form');
  await press(page, 'Show the chart');

  await page.getByText('The date was read as 3 April 1987.').waitFor();
  await page.getByText('UTC+02:00 (Europe/Paris) · 12:05 UTC').waitFor();
  await screenshots(page, 'chart');
  await press(page, 'No, it is 4 March 1987');
  await heading(page, 'Sun in Pisces');
  await page.getByText('UTC+01:00 (Europe/Paris)').waitFor();
  await hydrated(page);
  await page.locator('.wheel [data-term="/cards/mars"] circle').first().tap();
  await page.locator('.explanation').getByText('Mars', { exact: true }).waitFor();
  await page.keyboard.press('Escape');
  await audit(page);

  await press(page, 'Whole sign');
  await page.getByRole('row', { name: 'House I Cancer 0°00′' }).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download as SVG')]);
  assert.match(await readFile(await download.path(), 'utf8'), /^<svg(?!.*var\().*Sun · Pisces 13°.*<\/svg>\n$/s);
  await press(page, 'Change');
  assert.equal(await page.getByLabel('Date of birth').inputValue(), '1987-03-04');

  const kept = JSON.stringify(await page.context().storageState());
  assert.doesNotMatch(kept + addresses.join(' '), /1987|pari/i);
});

test('without JavaScript the form asks which town, and which of a time that happened twice', async () => {
  expectComplaint(/422/);
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto('/chart');
  await fill(page, '7 November 2021', '1:30', 'Paris');
  await press(page, 'Show the chart');
  await page.getByRole('radio', { name: 'Paris, Texas, United States' }).check();
  await press(page, 'Show the chart');
  await page.getByRole('radio', { name: 'The second time' }).check();
  await screenshots(page, 'chart-twice');
  await press(page, 'Show the chart');
  await page.getByText('UTC−06:00 (America/Chicago) · 07:30 UTC').waitFor();

  await press(page, 'Quiz');
  const question = page.getByRole('listitem').filter({ hasText: 'In which sign is the Sun?' });
  await question.locator('.wrong summary').first().click();
  await question.getByText('the Sun is at 225°').first().waitFor();
  await question.locator('summary', { hasText: 'Scorpio' }).click();
  await question.getByText('Right.').waitFor();
  await screenshots(page, 'chart-quiz');
  await press(page, 'More questions');
  await heading(page, 'In which sign is Mercury?');
});

test('an unknown time gives both signs and no houses, and near the pole Placidus gives way', async () => {
  const page = await visitor();
  await open(page, '/chart');
  await fill(page, '20 March 2000', '', 'Novosibirsk');
  await press(page, 'Show the chart');
  await heading(page, 'Sun in Pisces or Aries');
  await page.getByText('Sun: in Pisces until about 13:35, then in Aries.').waitFor();
  assert.equal(await page.getByRole('heading', { name: /^Ascendant/ }).count(), 0);
  await screenshots(page, 'chart-no-time');

  await open(page, '/chart');
  await fill(page, '20 March 1960', '9:00', 'Murmansk');
  await press(page, 'Show the chart');
  await page.getByText('Placidus houses are undefined').waitFor();
  await page.getByText('Offsets before 1970 are less sure').waitFor();
  assert.deepEqual(await page.locator('.natal-systems button').allTextContents(), ['Equal', 'Whole sign']);
});

test('a member saves a chart, changes it, shares it, revokes the link, plays from it and deletes it', async () => {
  expectComplaint(/404|422/);
  const [page, friend] = [await member('Ada'), await visitor()];
  await open(page, '/chart');
  await fill(page, '21 March 1987', '14:05', 'Lyon');
  await press(page, 'Show the chart');
  await page.getByLabel('Whose chart it is').fill('Too long '.repeat(9));
  await press(page, 'Save');
  await page.getByText('A chart’s name has from 1 to 60 characters.').waitFor();
  await page.getByLabel('Whose chart it is').fill('Me');
  await page.getByLabel('This is my own chart').check();
  await press(page, 'Save');
  await heading(page, 'Me');
  const own = page.url();
  await page.getByRole('link', { name: 'Change' }).click();
  await page.getByLabel('Local time').fill('15:05');
  await press(page, 'Save');
  await page.getByText('21 March 1987, 15:05 · Lyon').waitFor();

  await press(page, 'Make a link to share');
  await page.getByText('Anybody who has this link').waitFor();
  await hydrated(page);
  const link = await page.getByRole('textbox', { name: 'Link to the chart' }).inputValue();
  await screenshots(page, 'chart-saved');
  await audit(page);
  await friend.goto(link);
  await heading(friend, 'Me');
  await press(page, 'Revoke the link');
  await page.getByText('Only you can see this chart.').waitFor();
  assert.equal((await friend.reload()).status(), 404);

  await press(page, 'Play from this sky');
  await page.getByRole('radio', { name: 'A chart’s sky', checked: true }).waitFor();
  await screenshots(page, 'chart-new-table');
  await page.locator('main form button.primary').click();
  await page.waitForURL(/\/tables\//);
  const [{ birth }] = await api(page, 'GET', '/charts');
  const { setup } = await api(page, 'GET', `${new URL(page.url()).pathname}/record`);
  assert.deepEqual(setup, { ascendant: 0, cells: (await api(page, 'POST', '/chart', birth)).cells });

  await open(page, own);
  await page.getByText('Delete this chart').click();
  await press(page, 'Delete it for good');
  await page.getByText('Saved: 0 of 50.').waitFor();
});

test('every view fits a phone in every language, crowded planets stay apart, and the reading prints on one page', async () => {
  for (const locale of ['en', 'ru', 'fr']) {
    const page = await member(`Reader ${locale}`, { locale });
    await save(page, 'Ada', PARIS, true);
    const path = await save(page, 'Mum', CROWDED);
    const pages = { list: '/charts', album: '/cards' };
    for (const view of ['today', 'pair', 'quiz', 'change', 'reading']) pages[view] = `${path}?view=${view}`;
    for (const [name, address] of Object.entries(pages)) {
      await open(page, address);
      await screenshots(page, `chart-${name}-${locale}`);
      await audit(page, { axe: locale === 'en' && name !== 'album' });
    }
    const tokens = page.locator('.wheel [data-term^="/cards/"] > g > circle');
    const boxes = await tokens.evaluateAll((all) => all.map((token) => token.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, 10);
    for (const a of boxes) assert.equal(boxes.filter((b) => Math.hypot(a.x - b.x, a.y - b.y) < a.width).length, 1);
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format, margin: { top: '15mm', right: '15mm', bottom: '15mm', left: '15mm' } });
      assert.equal(pdf.toString('latin1').match(/\/Type \/Pages\s+\/Count (\d+)/)[1], '1', `${format} in ${locale}`);
    }
  }
});

test('a card of one’s own sky says so at the table, and the album counts it', async () => {
  const game = await startGame(await members('Chloe', 'Dana'), { rounds: 36 });
  const { page, view, turn } = await playUntil(game, (turn) => turn.work);
  const { summary } = await api(page, 'POST', `${game.path}/moves`, { version: view.version, ...turn });
  const [card] = summary.seats[view.you].cards;
  const hasCard = async (birth) => (await api(page, 'POST', '/chart', birth)).aspects.some((aspect) => aspect.card === card);
  const births = Array.from({ length: 200 }, (_, years) => ({ ...PARIS, date: `${1900 + years}-06-01` }));
  while (!(await hasCard(births[0]))) births.shift();
  await save(page, 'Me', births[0], true);

  await open(page, game.path);
  await page.locator(`a[href="/cards/${card}"]`).first().dispatchEvent('click');
  await page.getByText('This is a card of your own sky.').waitFor();
  await screenshots(page, 'chart-card-won');
  await open(page, '/cards');
  await page.getByText(/You have won 1 of \d+/).waitFor();
});
