// The list of one's games, for players who keep few and many going.

import { FreshSite, Table } from './astralida.js';
import { inParallel, median } from './measure.js';

const SIZES = [10, 20, 200];
const TURNS = 12;
const REQUESTS = 200;

/** @returns {AsyncIterable<[string, string]>} */
export async function* ownGames() {
  const site = await new FreshSite().start();
  try {
    const [opponent, ...readers] = await site.signUp(SIZES.length + 1);
    for (const [index, reader] of readers.entries()) {
      await inParallel(SIZES[index], 8, async () => (await Table.start(reader, opponent)).playGreedily(TURNS));
    }
    /** @type {number[][]} */
    const times = SIZES.map(() => []);
    for (let request = 0; request < REQUESTS * SIZES.length; request++) {
      const sent = performance.now();
      await readers[request % SIZES.length].page('/games');
      times[request % SIZES.length].push(performance.now() - sent);
    }
    yield [`My games, with ${SIZES.join(', ')} going`, `${times.map((each) => median(each).toFixed(1)).join(', ')} ms`];
  } finally {
    await site.remove();
  }
}
