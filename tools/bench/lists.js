// The list pages on a site with 10,000 stored games, and on one with 100,000.

import { FreshSite, Table } from './astralida.js';
import { inParallel, median, whole } from './measure.js';

const SIZES = [10_000, 100_000];
const PLAYERS = 100;
const REQUESTS = 200;
const PAGES = {
  Lobby: '/lobby',
  'My games': '/games',
  History: '/history',
  Collection: '/cards',
  Leaderboard: '/leaderboard',
};

/**
 * @param {'SQLite' | 'Postgres'} storage
 * @returns {AsyncIterable<[string, string]>}
 */
export async function* lists(storage) {
  const sites = SIZES.map(() => new FreshSite(storage));
  try {
    const readers = [];
    for (const [index, site] of sites.entries()) readers.push(await fill(await site.start(), SIZES[index]));
    for (const [name, path] of Object.entries(PAGES)) {
      /** @type {number[][]} */
      const times = SIZES.map(() => []);
      for (let request = 0; request < REQUESTS * SIZES.length; request++) {
        const sent = performance.now();
        await readers[request % SIZES.length].page(path);
        times[request % SIZES.length].push(performance.now() - sent);
      }
      const [small, large] = times.map(median);
      const what = `${name} on ${storage}, at ${SIZES.map(whole).join(' and ')} games`;
      yield [what, `${small.toFixed(2)} and ${large.toFixed(2)} ms: ${(large / small).toFixed(2)} times`];
    }
  } finally {
    await Promise.all(sites.map((site) => site.remove()));
  }
}

/**
 * Stores games through the API, and gives the reader, who is in a tenth of them.
 * @param {FreshSite} site
 * @param {number} games
 */
async function fill(site, games) {
  console.error(`storing ${whole(games)} games…`);
  const [reader, ...others] = await site.signUp(PLAYERS);
  const other = (/** @type {number} */ index) => others[index % others.length];
  await inParallel(games, 128, async (index) => {
    const table = await Table.start(index % 10 ? other(index + 1) : reader, other(index), { rated: index % 5 === 0, public: true });
    // One game in a thousand is played out, so that the collection grows with the site.
    // The others end once both have taken the turn that makes them count.
    await table.playGreedily(index % 1000 === 0 ? Infinity : 2);
    if (table.view.status === 'playing') await table.seats[index % 2].api(`${table.path}/resign`, {});
  });
  await inParallel(60, 8, (index) => other(index).api('/tables', { game: 'astralida', seats: 3, public: true }));
  await inParallel(20, 8, (index) => Table.start(reader, other(index), { public: true }));
  return reader;
}
