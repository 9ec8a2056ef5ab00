// Acknowledged moves a second, with one move in flight at each table.

import { FreshSite, Table } from './astralida.js';
import { cpuTime, median, quantile, whole } from './measure.js';
import { startPeer } from './peer.js';

const TABLES = 32;
const ROUNDS = 36;
const WARM_UP_MS = 1500;
const RUN_MS = 5000;
const RUNS = 3;

/**
 * @typedef {object} Contender
 * @property {number} pid
 * @property {(table: number) => Promise<() => Promise<void>>} newGame gives the function that makes a move
 * @property {() => Promise<void>} stop
 */

/** @type {Record<string, () => Promise<Contender>>} */
const CONTENDERS = {
  'Astralida, SQLite': () => startSite('SQLite'),
  'boardgame.io, flat file': () => startPeer('flat file', TABLES),
  'boardgame.io, in memory': () => startPeer('memory', TABLES),
  'Astralida, Postgres': () => startSite('Postgres'),
};

/** @returns {AsyncIterable<[string, string]>} */
export async function* moves() {
  /** @type {Record<string, Awaited<ReturnType<typeof race>>[]>} */
  const results = {};
  // In turns, so that a noisy minute falls on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const [name, start] of Object.entries(CONTENDERS)) {
      const contender = await start();
      (results[name] ??= []).push(await race(contender).finally(contender.stop));
    }
  }
  for (const [name, runs] of Object.entries(results)) {
    const rates = runs.map((run) => run.rate);
    const range = `${whole(Math.min(...rates))} to ${whole(Math.max(...rates))}`;
    const [p99, cpu] = [median(runs.map((run) => run.p99)), median(runs.map((run) => run.cpu))];
    yield [name, `${whole(median(rates))} moves/s (${range}); p99 ${p99.toFixed(1)} ms; ${whole(cpu * 1000)} µs of CPU a move`];
  }
}

/** @param {Contender} contender */
async function race(contender) {
  const start = performance.now() + WARM_UP_MS;
  const end = start + RUN_MS;
  /** @type {number[]} */
  const waits = [];
  let cpuAtStart = 0;
  const keepPlaying = async (/** @type {unknown} */ _, /** @type {number} */ table) => {
    while (performance.now() < end) {
      const move = await contender.newGame(table);
      for (let turn = 0; turn < 2 * ROUNDS && performance.now() < end; turn++) {
        const sent = performance.now();
        await move();
        const answered = performance.now();
        if (answered < start || answered > end) continue;
        cpuAtStart ||= cpuTime(contender.pid);
        waits.push(answered - sent);
      }
    }
  };
  await Promise.all(Array.from({ length: TABLES }, keepPlaying));
  const cpu = (cpuTime(contender.pid) - cpuAtStart) / waits.length;
  return { rate: (waits.length * 1000) / RUN_MS, p99: quantile(waits, 0.99), cpu };
}

/**
 * @param {'SQLite' | 'Postgres'} storage
 * @returns {Promise<Contender>}
 */
async function startSite(storage) {
  const site = await new FreshSite(storage).start();
  const players = await site.signUp(2 * TABLES);
  return {
    pid: site.pid,
    async newGame(index) {
      const table = await Table.start(players[2 * index], players[2 * index + 1], { rounds: ROUNDS });
      return () => table.move();
    },
    stop: () => site.remove(),
  };
}
