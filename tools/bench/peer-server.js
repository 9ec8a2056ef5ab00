// boardgame.io serving a counter game on loopback: in the folder given, or else in memory.

import { load } from './measure.js';

const { FlatFile, Server } = load('boardgame.io/server');

const counter = {
  name: 'counter',
  setup: () => ({ count: 0 }),
  moves: { add: (/** @type {{G: {count: number}}} */ { G }) => void G.count++ },
  turn: { minMoves: 1, maxMoves: 1 },
};
const [folder] = process.argv.slice(2);
const server = Server({ games: [counter], origins: [], db: folder ? new FlatFile({ dir: folder }) : undefined });
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
process.send?.(appServer.address().port);
