'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, beforeEach, test } = require('node:test');
const manifest = require('../package.json');
const { startEditor } = require('./editor');

const repository = path.join(__dirname, '../../..');
const launcher = path.join(repository, 'bin/cairn');
const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cairn-extension-')));
const [shop, blog, stranger] = ['web shop', 'blog', 'stranger'].map((name) => path.join(scratch, name));
const editor = startEditor();

function open(...folders) {
  editor.reset({ 'cairn.path': launcher }, folders);
}

before(async () => {
  process.env.CAIRN_HOME = path.join(scratch, 'memory');
  // A first start may build Cairn, which needs the real home's Maven repository.
  execFileSync(launcher, ['--version']);
  process.env.HOME = scratch;
  for (const folder of [shop, blog, stranger]) {
    execFileSync('git', ['init', '-q', folder]);
  }
  for (const folder of [shop, blog]) {
    open(folder);
    await editor.command('cairn.init');
    assert.deepEqual(editor.errors, []);
  }
});

beforeEach(() => open(shop));

after(() => fs.rmSync(scratch, { recursive: true }));

test('registers the seven tools and eight commands that it declares', () => {
  const { languageModelTools, commands } = manifest.contributes;
  assert.deepEqual([...editor.tools.keys()], languageModelTools.map(({ name }) => name));
  assert.deepEqual([...editor.commands.keys()], commands.map(({ command }) => command));
  assert.deepEqual([editor.tools.size, editor.commands.size], [7, 8]);
});

test('is packed under its own version', () => {
  const packed = fs.readFileSync(path.join(__dirname, '../vsix/extension.vsixmanifest'), 'utf8');
  assert.ok(packed.includes(`Id="${manifest.name}" Version="${manifest.version}" Publisher="${manifest.publisher}"`));
});

test('what the tools record comes back', async () => {
  await editor.tool('cairn_decide', { decision: 'Keep carts in Postgres', why: 'one store', rejected: ['Redis'] });
  await editor.tool('cairn_gotcha', { symptom: 'Migrations wipe the database', fix: '--safe keeps it' });
  await editor.tool('cairn_log', { text: 'Reproduced the refund bug | refund_test.py fails 3 of 3' });
  await editor.tool('cairn_now', { text: '下一步：open handler.py:88\n' });

  const boot = await editor.tool('cairn_boot');
  for (const recorded of ['Keep carts in Postgres', '--safe keeps it', 'refund_test.py', '下一步：open']) {
    assert.ok(boot.includes(recorded), boot);
  }
  assert.match(await editor.tool('cairn_context', { task: 'cache carts in Redis', files: ['cart.js'] }), /one store/);
  assert.match(await editor.tool('cairn_find', { words: 'refund' }), /refund_test\.py/);
});

test('text reaches Cairn as typed, whatever a shell or an option parser would make of it', async () => {
  editor.typed = '--force "quoted" $HOME; 2 runs in notes.txt';
  await editor.command('cairn.log');

  editor.typed = 'notes.txt';
  assert.ok((await editor.command('cairn.find')).includes('--force "quoted" $HOME; 2 runs'));
});

test('each command shows what the CLI printed', async () => {
  for (const name of ['boot', 'wrap', 'check', 'status', 'doctor']) {
    assert.match(await editor.command(`cairn.${name}`), new RegExp(`^web shop: cairn ${name}\\n\\S`));
  }
  assert.deepEqual(editor.errors, []);
});

test('of several folders it uses the one named, edited or picked, and never guesses', async () => {
  open(shop, blog);
  await assert.rejects(editor.tool('cairn_boot'), /Set "folder" to one of: .*web shop, .*blog/);
  await assert.rejects(editor.tool('cairn_boot', { folder: stranger }), /Set "folder"/);
  assert.equal(await editor.command('cairn.boot'), '');

  await editor.tool('cairn_now', { folder: 'blog', text: 'Draft the feed page' });
  assert.doesNotMatch(await editor.tool('cairn_boot', { folder: path.join(shop, 'cart.js') }), /feed page/);
  editor.picked = 'blog';
  assert.match(await editor.command('cairn.boot'), /feed page/);
  editor.activeFile = path.join(blog, 'feed.js');
  assert.match(await editor.tool('cairn_boot'), /feed page/);
});

test('a refusal carries the remedy', async () => {
  open(stranger);
  await assert.rejects(editor.tool('cairn_boot'), /cairn init/);
  open();
  await assert.rejects(editor.tool('cairn_boot'), /Open a folder/);
});

test('says how to get Cairn when it is missing', async () => {
  editor.settings['cairn.path'] = path.join(scratch, 'missing');
  await assert.rejects(editor.tool('cairn_boot'), /Install Cairn.*"cairn\.path"/);
  await editor.command('cairn.boot');
  assert.match(editor.errors[0], /Install Cairn/);
});

test('runs the jar when the setting names it', async () => {
  editor.settings['cairn.path'] = path.join(repository, 'cairn-cli/target/cairn.jar');
  assert.match(await editor.tool('cairn_boot'), /web.shop/);
});
