// Players and tables of the site, over its JSON API.

import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { Site } from '../../end2end/harness/site.js';
import { inParallel, load } from './measure.js';

const PLANETS = ['sun', 'moon', 'mercury', 'venus', 'mars', 'jupiter', 'saturn', 'uranus', 'neptune', 'pluto'];
// The load shares the site's two cores, and `node:http` would take half as much of them as the site does.
const { Agent, util } = load('undici');
const agent = new Agent();

/** A site on an empty database of its own. */
export class FreshSite extends Site {
  #postgres;

  /** @param {'SQLite' | 'Postgres'} storage */
  constructor(storage = 'SQLite') {
    const url = storage === 'Postgres' && new URL(process.env.ASTRALIDA_TEST_POSTGRES ?? '');
    const name = `bench_${randomUUID().slice(0, 8)}`;
    super(url ? ['--database', new URL(name, url).href] : []);
    this.#postgres = url && { url, name };
    this.#administer((name) => `CREATE DATABASE ${name}`);
  }

  async remove() {
    await super.remove();
    this.#administer((name) => `DROP DATABASE ${name} WITH (FORCE)`);
  }

  /** @param {(name: string) => string} statement */
  #administer(statement) {
    if (this.#postgres) execFileSync('psql', [this.#postgres.url.href, '-qc', statement(this.#postgres.name)]);
  }

  /** @param {number} count */
  signUp(count) {
    return inParallel(count, 2, async (index) => {
      const player = new Player(this.url);
      await player.api('/accounts', { name: `Player${index}`, password: 'correct horse battery' });
      return player;
    });
  }
}

export class Player {
  cookie = '';

  /** @param {string} url */
  constructor(url) {
    this.url = new URL(url);
  }

  /**
   * Gives the answer's body, and fails on any status but success.
   * @param {string} path
   * @param {string} [body] makes it a POST
   * @param {Record<string, string>} [headers]
   * @returns {Promise<Buffer>}
   */
  send(path, body, headers) {
    const request = { origin: this.url.origin, path, method: body ? 'POST' : 'GET', body, headers: { cookie: this.cookie, ...headers } };
    return new Promise((resolve, reject) => {
      /** @type {Buffer[]} */
      const chunks = [];
      let status = 0;
      agent.dispatch(request, {
        onConnect() {},
        onHeaders: (/** @type {number} */ code, /** @type {Buffer[]} */ lines) => {
          status = code;
          this.cookie ||= String(util.parseHeaders(lines)['set-cookie'] ?? '').split(';')[0];
        },
        onData: (/** @type {Buffer} */ chunk) => chunks.push(chunk),
        onComplete() {
          if (status < 300) resolve(Buffer.concat(chunks));
          else reject(new Error(`${path}: ${status} ${Buffer.concat(chunks).subarray(0, 200)}`));
        },
        onError: reject,
      });
    });
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async api(path, body) {
    const answer = await this.send(`/api/v1${path}`, body && JSON.stringify(body), { 'content-type': 'application/json' });
    return JSON.parse(answer.toString());
  }

  /**
   * Fetches a page as a browser would.
   * @param {string} path
   */
  page(path) {
    return this.send(path, undefined, { accept: 'text/html', 'accept-encoding': 'gzip, br' });
  }
}

export class Table {
  /**
   * @param {any} view
   * @param {Player[]} seats
   */
  constructor(view, seats) {
    this.view = view;
    this.seats = seats;
  }

  /**
   * @param {Player} host
   * @param {Player} guest
   * @param {object} [terms]
   */
  static async start(host, guest, terms) {
    const { id, invite } = await host.api('/tables', { game: 'astralida', seats: 2, ...terms });
    const view = await guest.api(`/tables/${id}/join`, { invite });
    return new Table(view, view.you === 0 ? [guest, host] : [host, guest]);
  }

  get path() {
    return `/tables/${this.view.id}`;
  }

  get mover() {
    return this.seats[this.view.to_move];
  }

  /** One request: the last answer says enough to choose a legal turn. */
  async move() {
    const owned = this.view.summary.seats.map((/** @type {{planets: string[]}} */ seat) => seat.planets);
    const free = PLANETS.filter((planet) => !owned.flat().includes(planet));
    await this.#play({ planet: owned[this.view.to_move][0], free: free[this.view.version % free.length] });
  }

  /**
   * Plays turns that take a card whenever they can.
   * @param {number} turns
   */
  async playGreedily(turns) {
    for (let turn = 0; turn < turns && this.view.status === 'playing'; turn++) {
      const { legal } = await this.mover.api(`${this.path}?legal=true`);
      await this.#play(legal.find((/** @type {{work?: string}} */ turn) => turn.work) ?? legal[0]);
    }
    return this;
  }

  /** @param {object} turn */
  async #play(turn) {
    this.view = await this.mover.api(`${this.path}/moves`, { ...turn, version: this.view.version });
  }
}
