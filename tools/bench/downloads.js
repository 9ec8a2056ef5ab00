// The server's peak memory while it sends or takes the largest bodies that it has.

import { FreshSite, Table } from './astralida.js';
import { peakMemory, whole } from './measure.js';
import { Story } from './story.js';

const IMPORTS = 5;
const GAMES_AN_IMPORT = 1000;
const STORIES = 50;
const TURNS = 100;
/** Makes a story of about 2 MB. */
const PROSE = 'The furnace has been cold for three days, and still the glass sweats.'.repeat(60);
const DOWNLOADS = { '"Download my data"': '/api/v1/account/export', 'Exporting all records': '/api/v1/records' };

/** @returns {AsyncIterable<[string, string]>} */
export async function* downloads() {
  const site = await new FreshSite().start();
  /**
   * Gives the answer's size and the memory, on a process that has done nothing else.
   * @param {() => Promise<Buffer>} request
   */
  const measure = async (request) => {
    await site.stop();
    await site.start();
    const megabytes = (await request()).length / 1e6;
    return `${whole(peakMemory(site.pid))} MiB at the peak, for an answer of ${megabytes.toFixed(1)} MB`;
  };
  try {
    const players = await site.signUp(4);
    const [reader, other, writer] = players;
    const table = await (await Table.start(reader, other)).playGreedily(Infinity);
    const record = await reader.api(`${table.path}/record`);
    const importGames = (/** @type {number} */ batch) => {
      const renamed = (/** @type {unknown} */ _, /** @type {number} */ index) => ({
        ...record,
        seats: [{ ...record.seats[0], name: `Player ${batch} ${index}` }, record.seats[1]],
      });
      return reader.send('/api/v1/import', JSON.stringify(Array.from({ length: GAMES_AN_IMPORT }, renamed)));
    };
    for (let batch = 1; batch < IMPORTS; batch++) await importGames(batch);
    yield [`Importing ${whole(GAMES_AN_IMPORT)} games`, await measure(() => importGames(0))];

    const story = await writer.api(`${(await Story.told(players, TURNS)).path}/record`);
    for (const { command } of story.events) if (command?.text) command.text = PROSE;
    for (let copy = 0; copy < STORIES; copy++) {
      await writer.send('/api/v1/import', JSON.stringify({ ...story, premise: { ...story.premise, title: `Copy ${copy}` } }));
    }

    const accounts = { [`${whole(IMPORTS * GAMES_AN_IMPORT)} games`]: reader, [`${STORIES} long stories`]: writer };
    for (const [holding, player] of Object.entries(accounts)) {
      for (const [what, path] of Object.entries(DOWNLOADS)) yield [`${what}, with ${holding}`, await measure(() => player.send(path))];
    }
  } finally {
    await site.remove();
  }
}
