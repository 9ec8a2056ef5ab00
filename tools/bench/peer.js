// boardgame.io, driven by bare sockets: its own client would spend CPU on running the game too.

import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from './measure.js';

const { io } = load('socket.io-client');

/**
 * @param {'flat file' | 'memory'} store
 * @param {number} tables
 * @returns {Promise<import('./moves.js').Contender>}
 */
export async function startPeer(store, tables) {
  const folder = mkdtempSync(join(tmpdir(), 'astralida-peer-'));
  const child = fork(new URL('peer-server.js', import.meta.url), store === 'memory' ? [] : [folder], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const [port] = await once(child, 'message');
  const connect = () => io(`http://127.0.0.1:${port}/counter`, { transports: ['websocket'], forceNew: true });
  const sockets = Array.from({ length: tables }, () => [connect(), connect()]);
  return {
    pid: Number(child.pid),
    newGame: (table) => newMatch(sockets[table]),
    async stop() {
      sockets.flat().forEach((socket) => socket.close());
      child.kill('SIGKILL');
      await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}

/** @param {any[]} players */
async function newMatch(players) {
  const match = randomUUID();
  for (const [seat, socket] of players.entries()) {
    // The first sync with an unknown id makes the match.
    socket.emit('sync', match, String(seat), undefined, 2);
    await new Promise((resolve) => socket.once('sync', resolve));
  }
  let stateID = 0;
  return async () => {
    const playerID = String(stateID % 2);
    const socket = players[stateID % 2];
    socket.emit('update', { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID } }, stateID++, match, playerID);
    await new Promise((resolve) => {
      socket.on('update', (/** @type {string} */ _, /** @type {{G: {count: number}}} */ state) => {
        if (state.G.count === stateID) resolve(socket.off('update'));
      });
    });
  };
}
