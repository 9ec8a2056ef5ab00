// The memory of the whole server while it holds idle live connections.

import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { FreshSite, Table } from './astralida.js';
import { inParallel, load, memory, whole } from './measure.js';

const WebSocket = load('ws');

const CONNECTIONS = 5000;
const TABLES = 500;
const PLAYERS = 20;

/** @type {Record<string, (table: Table) => Promise<() => void>>} */
const KINDS = {
  async WebSockets({ view, mover }) {
    const socket = new WebSocket(`ws://${mover.url.host}/live?table=${view.id}`, { headers: { cookie: mover.cookie } });
    await once(socket, 'message');
    return () => socket.terminate();
  },
  async 'event streams'({ path, mover }) {
    const request = get(new URL(`/api/v1${path}/events`, mover.url), { headers: { cookie: mover.cookie }, agent: false });
    const [response] = await once(request, 'response');
    if (response.statusCode !== 200) throw new Error(`a stream was refused with ${response.statusCode}`);
    await once(response, 'data');
    return () => void request.destroy();
  },
};

/** @returns {AsyncIterable<[string, string]>} */
export async function* idle() {
  for (const [kind, connect] of Object.entries(KINDS)) {
    const site = await new FreshSite().start();
    try {
      const players = await site.signUp(PLAYERS);
      const pair = (/** @type {number} */ index) => Table.start(players[index % PLAYERS], players[(index + 1) % PLAYERS]);
      const tables = await inParallel(TABLES, 8, pair);
      const before = memory(site.pid);
      const closers = await inParallel(CONNECTIONS, 16, (index) => connect(tables[index % TABLES]));
      await setTimeout(3000);
      const figure = `${whole(memory(site.pid))} MiB in all (${whole(before)} before them)`;
      closers.forEach((close) => close());
      yield [`${whole(CONNECTIONS)} idle ${kind}`, figure];
    } finally {
      await site.remove();
    }
  }
}
