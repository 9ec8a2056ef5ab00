// Runs the parts named on the command line, or all of them, and prints a Markdown table.

import { availableParallelism, cpus } from 'node:os';
import { browser } from './browser.js';
import { downloads } from './downloads.js';
import { idle } from './idle.js';
import { lists } from './lists.js';
import { moves } from './moves.js';
import { ownGames } from './own-games.js';
import { page } from './page.js';
import { story } from './story.js';

/** @type {Record<string, () => AsyncIterable<[what: string, figure: string]>>} */
const PARTS = {
  moves,
  page,
  story,
  idle,
  downloads,
  'lists-sqlite': () => lists('SQLite'),
  'lists-postgres': () => lists('Postgres'),
  'own-games': ownGames,
  browser,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`error: there is no part "${unknown}"; choose from ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node.js ${process.version}\n`);
console.log('| What | Measured |\n|---|---|');
for (const name of names) {
  for await (const [what, figure] of PARTS[name]()) console.log(`| ${what} | ${figure} |`);
}
