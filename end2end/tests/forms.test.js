import assert from 'node:assert/strict';
import { test } from 'node:test';
import { api, open, stage } from '../harness/index.js';

const { member, expectComplaint } = stage();

const MARKUP = '"\'><x-y>\u202e</textarea></title></script>--><x-y>';
const AWKWARD = `${MARKUP}\r\n\0`;

test('markup typed into any text field of any form comes back as text', async () => {
  expectComplaint(/status of 4/);
  const [page, ...rivals] = [await member('Ann'), await member('Bob'), await member('Cy')];
  const start = async (request) => {
    const { id, invite } = await api(page, 'POST', '/tables', { seats: 3, ...request });
    for (const rival of rivals) await api(rival, 'POST', `/tables/${id}/join`, { invite });
    await api(rivals[0], 'POST', `/tables/${id}/chat`, { text: AWKWARD });
    return id;
  };
  const game = await start({ game: 'astralida' });
  const story = await start({ game: 'sympathia', narrator: 'rotating', title: MARKUP, text: MARKUP });
  const tables = [`/tables/${game}`, `/tables/${story}`, `/report/${game}/chat/1`, '/new/astralida', '/new/sympathia'];
  const others = ['/history', '/import', '/sky', '/sign-in', '/sign-up', '/recover', '/account', '/account/tokens'];

  for (const path of [...tables, ...others]) {
    await open(page, path);
    const forms = [...(await page.evaluate(submitEachForm, AWKWARD)), ...(await page.evaluate(submitEachForm, MARKUP))];
    assert.ok(forms.length > 0, `${path} has no form with a text field`);
    assert.deepEqual(forms.filter(({ status, hasTag }) => status >= 500 || hasTag), [], path);
    await open(page, path);
    assert.equal(await page.locator('x-y').count(), 0, path);
  }
});

/** Runs in the page. Puts `text` in every text field of each form that has one, and looks at the answer. */
async function submitEachForm(text) {
  const outcomes = [];
  for (const form of document.forms) {
    const fields = [...form.elements].filter(({ name, type }) => name && ['text', 'textarea', 'search', 'email', 'date'].includes(type));
    if (fields.length === 0) continue;
    const data = new FormData(form, form.querySelector('button:not([type=button])'));
    for (const { name } of fields) data.set(name, text);
    const [action, body] = [form.getAttribute('action') ?? location.pathname, new URLSearchParams(data)];
    const post = { method: 'POST', body: form.enctype === 'multipart/form-data' ? data : body };
    const response = await (form.method === 'post' ? fetch(action, post) : fetch(`${action}?${body}`));
    outcomes.push({ fields: fields.map(({ name }) => name), status: response.status, hasTag: (await response.text()).includes('<x-y') });
  }
  return outcomes;
}
