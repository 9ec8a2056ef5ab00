// A turn of each game and the main pages, in Firefox and WebKit. Chromium has all the other tests.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { request } from 'playwright-core';
import { lastTurn, playUntil, startGame } from '../harness/astralida.js';
import { firefox, webkit } from '../harness/engines.js';
import { DESKTOP, PASSWORD, PHONE, api } from '../harness/index.js';
import { Site } from '../harness/site.js';
import { story } from '../harness/sympathia.js';

const PAGES = ['/', '/lobby', '/new/astralida', '/learn', '/rules/astralida', '/board', '/tarot', '/account'];

const site = new Site();
let accounts = 0;
before(() => site.start());
after(() => site.remove());

/** Accounts that speak only to the API, with as much of a page as `api` needs. */
async function members(count) {
  const member = async () => {
    const account = { name: `Player${++accounts}`, request: await request.newContext({ baseURL: site.url }) };
    await api(account, 'POST', '/accounts', { name: account.name, password: PASSWORD });
    return account;
  };
  return Promise.all(Array.from({ length: count }, member));
}

for (const launch of [firefox, webkit]) {
  const skip = launch === webkit && process.platform !== 'linux' && 'WebKitGTK runs on Linux';

  describe(launch.name, { skip }, () => {
    /** @type {import('../harness/engines.js').Tab} */
    let tab;
    before(async () => (tab = await launch()));
    after(() => tab?.close());

    async function until(condition, ...args) {
      const deadline = Date.now() + 60_000;
      // A script fails if it meets the page as that is replaced.
      while (!(await tab.evaluate(condition, ...args).catch(() => false))) {
        assert.ok(Date.now() < deadline, `never true: ${condition} ${args}`);
        await sleep(100);
      }
    }

    const shown = (selector) => until((selector) => document.querySelector(selector)?.getClientRects().length, selector);
    const hidden = (selector) => until((selector) => !document.querySelector(selector)?.getClientRects().length, selector);

    async function open(path) {
      await tab.goto(site.url + path);
      await shown('html[data-hydrated]');
      await until(() => document.fonts.status === 'loaded');
    }

    async function click(selector) {
      await shown(selector);
      await tab.evaluate((selector) => document.querySelector(selector).scrollIntoView({ block: 'center' }), selector);
      await tab.click(selector);
    }

    async function signIn({ name }) {
      await tab.goto(`${site.url}/contact`);
      await tab.evaluate(async (name, password) => {
        const headers = { 'Content-Type': 'application/json' };
        await fetch('/api/v1/session', { method: 'POST', headers, body: JSON.stringify({ name, password }) });
      }, name, PASSWORD);
    }

    async function resize(size) {
      await tab.resize(size);
      await until(({ width, height }) => innerWidth === width && innerHeight === height, size);
      await tab.evaluate(() => scrollTo(0, 0));
    }

    /** Checks the open page on a phone and then on a desktop. */
    async function atBothSizes(name, check) {
      for (const size of [PHONE, DESKTOP]) {
        await resize(size);
        if (process.env.SCREENSHOTS) {
          await sleep(500);
          await tab.screenshot(fileURLToPath(new URL(`../screenshots/${launch.name}-${name}-${size.width}.png`, import.meta.url)));
        }
        const overflow = await tab.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
        assert.equal(overflow, 0, `${name} is wider than a window of ${size.width} px`);
        await check?.(size);
      }
    }

    async function assertInView(selector) {
      const { box, width, height } = await tab.evaluate(
        (selector) => ({ box: document.querySelector(selector).getBoundingClientRect().toJSON(), width: innerWidth, height: innerHeight }),
        selector,
      );
      const isInside = box.height > 0 && box.top >= 0 && box.left >= 0 && box.bottom <= height && box.right <= width;
      assert.ok(isInside, `${selector} is at ${JSON.stringify(box)} in a window of ${width} by ${height}`);
    }

    test('a turn of Astralida is played, with Confirm in view', async () => {
      const game = await startGame(await members(2), { rounds: 36 });
      const { page: player, turn } = await playUntil(game, (turn) => turn.work && !turn.buy);
      await signIn(player);
      await open(game.path);
      await atBothSizes('turn', (size) => size === DESKTOP && assertInView('.chooser-confirm button'));
      // Shorter, so that the choices do not all fit.
      await resize({ ...DESKTOP, height: 740 });
      await assertInView('.chooser-confirm button');
      for (const [field, planet] of Object.entries(turn)) {
        const input = `.chooser input[name="${field}"][value="${planet}"]`;
        if (await tab.evaluate((input) => !document.querySelector(input)?.checked, input)) await click(input);
      }
      await atBothSizes('turn-chosen', () => assertInView('.chooser-confirm button'));
      await click('.chooser-confirm button');
      await shown('.card-dialog[open]');
      await atBothSizes('card-won', () => assertInView('.card-dialog[open] button'));
      assert.deepEqual(await lastTurn(player, game), turn);
    });

    test('the table’s menu opens and closes, and resigning asks first', async () => {
      const game = await startGame(await members(2));
      await signIn(game.pages[0]);
      await open(game.path);
      assert.equal(await tab.evaluate(() => 'popover' in document.body), launch !== webkit);
      await hidden('#table-menu');
      await click('.table-bar .menu');
      await atBothSizes('menu', () => assertInView('#table-menu'));
      await click('#table-menu [popovertarget="table-menu"]');
      await hidden('#table-menu');

      await click('.table-bar .menu');
      await hidden('#resigning');
      await click('[popovertarget="resigning"]');
      await atBothSizes('resigning', () => assertInView('#resigning'));
      await tab.escape();
      await hidden('#resigning');
      await click('[popovertarget="resigning"]');
      await click('#resigning .danger');
      await shown('.table-bar.over');
    });

    test('an action of Sympathia is told', async () => {
      const { id, seats } = await story(await members(3));
      const { awaiting } = await api(seats[0], 'GET', `/tables/${id}`);
      await signIn(seats[awaiting[0]]);
      await open(`/tables/${id}`);
      await tab.type('#telling', 'I breathe on the glass.');
      await click('#now [type="radio"]');
      await tab.type('#now input[name*="aim"]', 'I keep his reflection');
      await atBothSizes('story');
      await click('#now button.primary');
      await until(() => document.querySelector('#story-book').textContent.includes('I breathe on the glass.'));
      assert.notDeepEqual((await api(seats[0], 'GET', `/tables/${id}`)).awaiting, awaiting);
    });

    test('the album’s cards keep their shape, and its rows are no taller than they', async () => {
      await tab.goto(`${site.url}/cards`);
      await until(() => document.querySelector('.album-triangle td img').complete);
      await atBothSizes('album', async (size) => {
        const { card, row } = await tab.evaluate(() => {
          const cell = document.querySelector('.album-triangle td');
          return { card: cell.querySelector('.card-face').getBoundingClientRect().toJSON(), row: cell.getBoundingClientRect().height };
        });
        assert.ok(Math.abs(card.height - (card.width * 7) / 5) < 1, `a card is ${card.width} by ${card.height}`);
        const stacked = size === PHONE ? 2 : 1;
        assert.ok(row < stacked * card.height + 12, `a row of ${row} px holds cards of ${card.height}`);
      });
    });

    test('no main page is wider than the window', async () => {
      await signIn((await members(1))[0]);
      for (const path of PAGES) {
        // A page is laid out before its islands wake, and the wait for those is most of a test's time.
        await tab.goto(site.url + path);
        await until(() => document.fonts.status === 'loaded');
        await atBothSizes(path.slice(1).replaceAll('/', '-') || 'home');
      }
    });
  });
}
