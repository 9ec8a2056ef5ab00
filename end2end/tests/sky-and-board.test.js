import assert from 'node:assert/strict';
import { test } from 'node:test';
import { api, hydrated, open, screenshots, stage } from '../harness/index.js';

const { visitor, member } = stage();

/** The rulebook's example but for the houses, with the other planets out of Mars’s way. */
const EXAMPLE = '/board?planet=mars&mars=0&jupiter=24&sun=2&moon=4&mercury=7&venus=14&saturn=16&uranus=20&neptune=28&pluto=32';

const shows = (page, total) => page.locator('.board-total b').getByText(total, { exact: true }).waitFor();

test('the sky of the 1999 eclipse has the Sun and the Moon together in Leo, and a table starts from it', async () => {
  const page = await member('Ada');
  await open(page, '/sky');
  await page.getByLabel('Any day').fill('1999-08-11');
  await page.getByRole('button', { name: 'Show' }).click();
  await page.getByRole('heading', { name: 'The sky of 11 August 1999' }).waitFor();
  await hydrated(page);
  for (const planet of ['Sun', 'Moon']) await page.getByRole('row', { name: `${planet} Leo 18°` }).waitFor();
  await page.locator('.gallery a[href="/cards/sun-moon-harmonious"]').waitFor();
  await page.getByText('rounded to the game’s cells of 10°').waitFor();
  await page.locator('[data-planet="saturn"]').click();
  await page.locator('.wheel-gauge[data-apex="saturn"]').waitFor({ state: 'attached' });
  await screenshots(page, 'sky');

  const board = await page.getByRole('link', { name: 'Open on the free board' }).getAttribute('href');
  const cells = [...new URL(board, page.url()).searchParams].map(([planet, cell]) => [planet, Number(cell)]);
  await page.getByRole('link', { name: 'Play from this sky' }).click();
  await page.locator('main form button.primary').click();
  await page.waitForURL(/\/tables\//);
  const { setup } = await api(page, 'GET', `${new URL(page.url()).pathname}/record`);
  assert.deepEqual(setup.cells, Object.fromEntries(cells));
  assert.equal(setup.cells.sun, 13);
});

test('a planet that changed sign that day is told with both signs and the time', async () => {
  const page = await visitor();
  await open(page, '/sky?date=2000-03-20');
  await page.getByText('Sun: in Pisces until about 07:35 UTC, then in Aries.').waitFor();
  await screenshots(page, 'sky-ingress');
});

test('the sky is known from 1900 to 2100, and any other date is told so', async () => {
  const { request } = await visitor();
  for (const date of ['1900-01-01', '2100-12-31']) assert.equal((await request.get(`/sky?date=${date}`)).status(), 200);
  for (const date of ['1899-12-31', '2101-01-01', '2001-02-29', '"><b>soon']) {
    const response = await request.get('/sky', { params: { date } });
    assert.equal(response.status(), 422, date);
    assert.match(await response.text(), /not a day from 1900 to 2100/);
    assert.doesNotMatch(await response.text(), /"><b>soon/);
  }
});

test('the free board works out the rulebook’s example, by keyboard and by taps, and keeps it in its address', async () => {
  const page = await visitor();
  await open(page, `${EXAMPLE}&ascendant=13`);
  await shows(page, '+1,152');
  await page.getByRole('button', { name: 'House I begins at: one cell back' }).click();
  await shows(page, '+576');
  await page.getByRole('combobox', { name: 'House I begins at' }).selectOption('15');
  await shows(page, '+1,152');

  const below = () => page.locator('.places').evaluate((places) => places.offsetTop);
  const before = await below();
  await page.getByRole('combobox', { name: 'Jupiter' }).press('ArrowDown');
  await shows(page, '0');
  assert.equal(await below(), before, 'the controls stay where they are as the sums change');
  await page.getByRole('button', { name: 'Jupiter: one cell back' }).press('Enter');
  await page.getByRole('checkbox', { name: 'Jupiter: white side up' }).press('Space');
  await shows(page, '+144');

  await page.getByRole('button', { name: 'Keep this board' }).click();
  await page.waitForURL(/jupiter-flipped/);
  await shows(page, '+144');
});

test('a dragged planet takes the cell under the pointer, and its sums follow', async () => {
  const page = await visitor();
  await open(page, EXAMPLE);
  await page.locator('[data-planet="pluto"]').dragTo(page.locator('[data-planet="sun"]'), { force: true });
  await page.getByRole('heading', { name: 'Pluto in Aries' }).waitFor();
  assert.equal(await page.getByRole('combobox', { name: 'Pluto' }).inputValue(), '2');
  await page.getByText('conjunction with the Sun').click();
  await screenshots(page, 'board');
});

test('the free board works with no JavaScript, and names a field that is no cell', async () => {
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto(EXAMPLE);
  await page.getByRole('combobox', { name: 'Jupiter' }).selectOption('27');
  await page.getByRole('button', { name: 'Keep this board' }).click();
  await page.getByText('square with Jupiter').waitFor();

  const refused = await page.request.get('/board?venus=36');
  assert.equal(refused.status(), 422);
  assert.match(await refused.text(), /“venus” must be a cell from 0 to 35/);
});
