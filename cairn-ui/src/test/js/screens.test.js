// One project goes through every screen, so each test builds on those before it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { audit, cleanUp, mishaps, open, project, scratch } from './sandbox.js';

const MARKUP = '</script><img src=x onerror=alert(1)><!-- javascript:alert(2)';

const shop = project('shop', {
  'db.py': 'import os\n# Do not use a connection pool here, because each worker forks and would share sockets.\nconnect()\n',
});
const { cairn } = shop;
const empty = project('empty');
const constrain = (what, reason, ...more) => cairn('signal', '--type', 'user-constraint', '--what', what, '--reason', reason, ...more);
const stored = (subject) => cairn('memory', 'list').entries.find((entry) => entry.subject === subject);
const waiting = () => cairn('review', 'list').staged.map(({ subject }) => subject);

shop.run(['learn', '--submit', '-'], JSON.stringify({ entries: [{
  passage: cairn('learn').passages[0].id, quote: 'Do not use a connection pool here', type: 'rejection',
  what: 'A connection pool', reason: 'Each worker forks', keywords: ['database is slow'],
}] }));
cairn('decide', 'Store money as integer cents', '--why', 'Floats round');
constrain('Keep sessions in Postgres', 'One service is enough', '--forbid', 'dependency:redis');
constrain('Money is stored in cents', 'Sums must be exact');
constrain('Log in UTC', 'Servers are everywhere');

const server = await shop.serve();
const page = await open(server.url);
const see = (text, within = page.locator('main')) => within.getByText(text).first().waitFor();
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const go = (name) => page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name }).click();
const showing = (subject) => page.locator('.detail:not([aria-busy=true], [inert]) h2', { hasText: subject }).waitFor();
const rows = async (count) => {
  await page.waitForFunction((wanted) => document.querySelectorAll('.rows .row').length === wanted, count);
  return page.locator('.rows .subject').allTextContents();
};

afterEach(() => assert.deepEqual(mishaps.splice(0), []));
after(cleanUp);

test('the overview shows the handoff, trails and use as they arrive', async () => {
  assert.doesNotMatch(page.url(), /token/);
  await see('No handoff yet');
  cairn('now', '--set', `## Next\n- Finish the invoices ${MARKUP}`);
  shop.run(['hook'], JSON.stringify({
    session_id: 's', hook_event_name: 'UserPromptSubmit', prompt: `Add a connection pool for the workers ${MARKUP}`,
  }));
  cairn('context', '--task', 'Add a connection pool');
  const { told, tokens } = cairn('stats');
  await see(`Finish the invoices ${MARKUP}`);
  await see('Add a connection pool for the workers');
  await see(`${told} Told`);
  await see(`${tokens.toLocaleString('en')} Tokens spent`);
  await see('3 Waiting for review');
  assert.equal(await page.locator('.chart canvas').count(), 1);
  assert.equal(await page.locator('main img').count(), 0);
  await audit(page);
});

test('review goes by keys, and is undone', async () => {
  await go('Review');
  await showing('Keep sessions in Postgres');
  await see('1 of 3');
  await see('dependency:redis', page.locator('.effect'));
  await page.keyboard.press('a');
  await see('1 of 2');
  assert.equal(stored('Keep sessions in Postgres').origin, 'confirmed');
  await page.keyboard.press('j');
  await showing('Log in UTC');
  await page.keyboard.press('d');
  await see('1 of 1');
  assert.deepEqual(waiting(), ['Money is stored in cents']);
  await page.keyboard.press('u');
  await see('2 of 2');
  assert.deepEqual(waiting(), ['Money is stored in cents', 'Log in UTC']);
});

test('a near-duplicate stands beside its twin, and is merged', async () => {
  await page.keyboard.press('k');
  await see('Floats round', page.locator('.sides'));
  await audit(page);
  await press('Merge into that one');
  await see('1 of 1');
  assert.equal(stored('Store money as integer cents').reason, 'Floats round; Sums must be exact');
});

test('unconfirmed entries show their quotes in context, and are confirmed in bulk', async () => {
  await page.locator('.tabs').getByText('Unconfirmed').click();
  await page.locator('.rows').getByText('A connection pool').click();
  await see(/import os\s+# Do not use a connection pool here, because/);
  assert.equal(await page.locator('.quote mark').textContent(), 'Do not use a connection pool here');
  await page.getByLabel('Select all').check();
  await press('Confirm 2');
  await see('Nothing waits for you');
  assert.deepEqual(cairn('memory', 'list').entries.map(({ origin }) => origin), ['confirmed', 'confirmed', 'confirmed']);
  await audit(page);
});

test('memory is searched and filtered, and a view has a link', async () => {
  await go('Memory');
  await rows(3);
  await page.keyboard.press('/');
  await page.keyboard.type('postg');
  assert.deepEqual(await rows(1), ['Keep sessions in Postgres']);
  await page.getByRole('searchbox').fill('');
  await rows(3);
  await page.getByRole('combobox', { name: 'Type' }).selectOption('rejection');
  assert.deepEqual(await rows(1), ['A connection pool']);
  await page.locator('.rows .row').click();
  await page.reload();
  await showing('A connection pool');
  await see('Confirmed · Tester');
  await see(/Told: [1-9]/);
  await rows(1);
  await audit(page);
});

test('an entry is archived and restored', async () => {
  await press('Archive');
  await see('Nothing matches');
  assert.equal(stored('A connection pool').status, 'archived');
  await press('Restore');
  await rows(1);
  assert.equal(stored('A connection pool').status, 'active');
});

test('an edit over a change made elsewhere is not applied until the person says so', async () => {
  const { id } = stored('A connection pool');
  await press('Edit');
  await page.locator('[name=instruction]').fill('Connect after the fork');
  cairn('memory', 'edit', id, '--reason', 'Sockets would be shared');
  await press('Save');
  await see('has changed since you opened it');
  await see('Reason: Sockets would be shared');
  assert.doesNotMatch(JSON.stringify(cairn('memory', 'show', id)), /after the fork/);
  await audit(page);
  await press('Put my edits on top of that');
  await press('Save');
  await see('Saved.');
  const entry = cairn('memory', 'show', id);
  assert.deepEqual([entry.behavior_effect.instruction, entry.rejected.reason], ['Connect after the fork', 'Sockets would be shared']);
});

test('markup in every field stays text, and only http(s) becomes a link', async () => {
  await go('Memory');
  await press('Add an entry');
  await page.locator('dialog select').selectOption('gotcha');
  for (const name of ['subject', 'reason', 'instruction', 'rejected', 'keywords', 'revisit_when']) {
    await page.locator(`[name=${name}]`).fill(`${name} ${MARKUP}`);
  }
  await page.locator('[name=reason]').fill(`${MARKUP} https://docs.example/why`);
  await page.locator('[name=files]').fill('<img src=x>.py');
  await page.locator('[name=forbid]').fill('text:<img src=x>');
  await page.locator('[name=domain]').fill('<img src=x>');
  await press('Save');
  await see('domain', page.getByRole('alert'));
  await page.locator('[name=domain]').fill('web');
  await press('Save');
  await showing(`subject ${MARKUP}`);
  for (const name of ['instruction', 'rejected', 'keywords', 'revisit_when']) {
    await see(`${name} ${MARKUP}`);
  }
  assert.equal(stored(`subject ${MARKUP}`).domain, 'web');
  assert.equal(await page.locator('main img').count(), 0);
  assert.deepEqual(await page.locator('a:not([href^="#/"])').evaluateAll((links) => links.map(({ href }) => href)), ['https://docs.example/why']);
});

test('the timeline shows what replaced what, without a reload', async () => {
  await go('Timeline');
  await see('Newest first');
  const old = stored('Store money as integer cents');
  cairn('review', 'accept', cairn('decide', `Use decimals ${MARKUP}`, '--why', 'Tax needs them', '--supersedes', old.id).id);
  await see(`Store money as integer cents → Use decimals ${MARKUP}`, page.locator('.picture'));
  await page.getByRole('link', { name: /Decision: 3$/ }).click();
  await see('Show all');
  assert.equal(await page.locator('.events li').count(), 3);
  await audit(page);
});

test('a task shows the very reply, and why it matched', async () => {
  await go('Try a task');
  const task = 'The database is slow, so pool its connections';
  await page.getByLabel('Task', { exact: true }).fill(task);
  await see('in its keywords');
  assert.deepEqual(await page.locator('.match').first().locator('mark').allTextContents(), ['pool', 'connections', 'database', 'slow']);
  assert.deepEqual(JSON.parse(await page.locator('.reply').textContent()), cairn('context', '--task', task));
  await audit(page);
});

test('another project is a switch away, and says what to do while it is empty', async () => {
  await go('Memory');
  await page.getByRole('combobox', { name: 'Project' }).selectOption({ label: 'empty' });
  await see('Nothing is remembered yet');
  await go('Timeline');
  await see('Nothing has happened yet');
  await go('Overview');
  await see('No agent has asked yet');
});

test('the export is one read-only file with nothing private in it', async () => {
  const file = path.join(scratch, 'log.html');
  cairn('ui', '--export', file);
  assert.doesNotMatch(fs.readFileSync(file, 'utf8'), new RegExp(`invoices|for the workers|Log in UTC|Tester|tester@|${scratch}`));
  const log = await open(pathToFileURL(file).href);
  await log.getByRole('searchbox').fill('onerror decimals');
  await see('1 found', log);
  await log.locator('.rows .row').click();
  await see('Took the place of', log);
  assert.equal(await log.locator('main :is(button, img)').count(), 0);
  await audit(log);
  await log.getByRole('link', { name: 'Timeline' }).click();
  await see('Newest first', log);
});

test('the page speaks Chinese, and tells of a missing token and of a stopped server', async () => {
  const { url } = await empty.serve('zh');
  await see('请打开 cairn ui 打印的地址', await open(url.replace(/#.*/, '')));
  await see('还没有交接记录', await open(url));
  server.stop();
  await page.bringToFront();
  await see('Cairn has stopped');
});
