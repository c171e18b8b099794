import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { ZH } from '../../main/resources/dev/cairn/ui/page/zh.js';

test('every text of the page is translated, with its arguments, and no other', () => {
  const folder = new URL('../../main/resources/dev/cairn/ui/page/', import.meta.url);
  const texts = fs.readdirSync(folder).flatMap((file) =>
    [...fs.readFileSync(new URL(file, folder), 'utf8').matchAll(/\bt\('([^']+)'/g)].map((found) => found[1]));
  assert.deepEqual(Object.keys(ZH).sort(), [...new Set(texts)].sort());
  for (const [english, chinese] of Object.entries(ZH)) {
    assert.deepEqual(chinese.match(/\{\d\}/g)?.sort(), english.match(/\{\d\}/g)?.sort(), english);
  }
});
