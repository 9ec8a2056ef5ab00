// The server's CPU time for a table's page, from the session's look-up to the compressed answer.

import { FreshSite, Table } from './astralida.js';
import { cpuTime, inParallel } from './measure.js';

const REQUESTS = 1000;

/** @returns {AsyncIterable<[string, string]>} */
export async function* page() {
  const site = await new FreshSite().start();
  try {
    const [host, guest] = await site.signUp(2);
    const table = await (await Table.start(host, guest)).playGreedily(24);
    /** @type {[string, () => Promise<unknown>][]} */
    const ways = [
      ['uncompressed', () => table.mover.send(table.path, undefined, { accept: 'text/html' })],
      ['with Brotli', () => table.mover.page(table.path)],
    ];
    for (const [way, fetchPage] of ways) {
      await inParallel(100, 1, fetchPage);
      const before = cpuTime(site.pid);
      await inParallel(REQUESTS, 1, fetchPage);
      yield [`A table's page in round 13, ${way}`, `${((cpuTime(site.pid) - before) / REQUESTS).toFixed(2)} ms of CPU`];
    }
  } finally {
    await site.remove();
  }
}
