// What a story costs at 300 turns, against one of 30.

import { FreshSite } from './astralida.js';
import { cpuTime, inParallel, whole } from './measure.js';

/** @typedef {import('./astralida.js').Player} Player */

const LENGTHS = [30, 300];
const ROUNDS = 5;
const PROSE = 'The furnace has been cold for three days, and still the glass sweats. '.repeat(6);
const STAKE = [{ type: 'planet' }, { type: 'moon' }, { type: 'sign' }, ...[0, 1, 2].map((index) => ({ type: 'trait', index }))];

/** Three characters and a Narrator. Every turn gains an aspect and none is lost, so they pile up as fast as they can. */
export class Story {
  /**
   * @param {any} view
   * @param {Player[]} seats
   */
  constructor(view, seats) {
    this.view = view;
    this.seats = seats;
    this.path = `/tables/${view.id}`;
  }

  /**
   * @param {Player[]} players
   * @param {number} turns
   */
  static async told(players, turns) {
    const { id, invite } = await players[0].api('/tables', { game: 'sympathia', seats: players.length });
    for (const guest of players.slice(1)) await guest.api(`/tables/${id}/join`, { invite });
    const views = await Promise.all(players.map((player) => player.api(`/tables/${id}`)));
    const story = new Story(views[0], views.map((_, seat) => players[views.findIndex((view) => view.you === seat)]));
    while (story.view.summary.turn <= turns) await story.playStep();
    return story;
  }

  get awaited() {
    return this.seats[this.view.awaiting[0]];
  }

  playStep() {
    /** @type {Record<string, object>} */
    const commands = {
      cast: { type: 'choose', ready: this.view.awaiting[0] },
      tell: { type: 'tell', text: PROSE, aim: `the furnace answers, on day ${this.view.summary.turn}`, stake: STAKE },
      answer: { type: 'answer', text: PROSE, side: 'for' },
      rule: { type: 'rule', text: PROSE },
    };
    return this.send(this.awaited, commands[this.view.summary.stage]);
  }

  /**
   * @param {Player} player
   * @param {object} command
   */
  async send(player, command) {
    this.view = await player.api(`${this.path}/commands`, { step: this.view.step, command });
  }
}

/** @returns {AsyncIterable<[string, string]>} */
export async function* story() {
  const site = await new FreshSite().start();
  try {
    const players = await site.signUp(4);
    const stories = await inParallel(LENGTHS.length, 1, (index) => Story.told(players, LENGTHS[index]));
    const at = `at ${LENGTHS.join(' and ')} turns`;
    /** @type {(short: number, long: number) => string} */
    const times = (short, long) => `${(long / short).toFixed(2)} times`;

    /** @type {[what: string, count: number, request: (story: Story) => Promise<unknown>][]} */
    const requests = [
      ["A story's table page", 60, (story) => story.awaited.page(story.path)],
      ["Its book's first page", 60, (story) => story.awaited.page(`${story.path}/story`)],
      ['Its view in the API', 600, (story) => story.awaited.api(story.path)],
      // This one is stored like any other, and leaves the story at its length.
      ['A command', 600, (story) => story.send(story.seats[1], { type: 'abstain', on: !story.view.summary.seats[1].abstains })],
    ];
    for (const [what, count, request] of requests) {
      const spent = stories.map(() => 0);
      // The stories take turns, and the first round only warms up.
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [index, story] of stories.entries()) {
          const before = cpuTime(site.pid);
          await inParallel(count, 1, () => request(story));
          if (round > 0) spent[index] += cpuTime(site.pid) - before;
        }
      }
      const [short, long] = spent.map((time) => time / ROUNDS / count);
      yield [`${what}, ${at}`, `${short.toFixed(2)} and ${long.toFixed(2)} ms of CPU: ${times(short, long)}`];
    }

    const pages = stories.map((story) => story.awaited.send(`${story.path}/story`, undefined, { accept: 'text/html' }));
    const [short, long] = (await Promise.all(pages)).map((page) => page.length);
    yield [`The size of the book's first page, ${at}`, `${whole(short)} and ${whole(long)} bytes: ${times(short, long)}`];
  } finally {
    await site.remove();
  }
}
