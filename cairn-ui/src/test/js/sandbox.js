// A scratch home with real projects, a running `cairn ui`, and Chromium.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

const launcher = process.env.CAIRN_BIN ?? path.join(import.meta.dirname, '../../../../bin/cairn');
export const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cairn-page-')));
const env = {
  PATH: process.env.PATH, JAVA_HOME: process.env.JAVA_HOME, HOME: scratch, LC_ALL: 'C.UTF-8', CAIRN_HOOK_TIMEOUT_MS: '30000',
};
const servers = [];

// A first start may build Cairn, which needs the real home's Maven repository.
execFileSync(launcher, ['--version']);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-background-networking'] });

/** What the pages logged, threw or asked of anybody but their server. */
export const mishaps = [];

export function project(name, files = {}) {
  const cwd = path.join(scratch, name);
  fs.mkdirSync(cwd);
  Object.entries(files).forEach(([file, text]) => fs.writeFileSync(path.join(cwd, file), text));
  const git = (...args) => execFileSync('git', args, { cwd, env });
  git('init', '-qb', 'main');
  git('config', 'user.name', 'Tester');
  git('config', 'user.email', 'tester@example.org');
  git('add', '.');
  git('commit', '-qm', 'Start', '--allow-empty');
  const run = (args, input) => execFileSync(launcher, args, { cwd, env, input, encoding: 'utf8' });
  const cairn = (...args) => JSON.parse(run([...args, '--json']));
  cairn('init', '--store', 'repo', '--yes');
  return {
    run,
    cairn,
    async serve(language = 'en') {
      const server = spawn(launcher, ['ui'], { cwd, env: { ...env, CAIRN_LANG: language }, stdio: ['ignore', 'pipe', 'inherit'] });
      servers.push(server);
      const [line] = await once(server.stdout, 'data');
      return { url: String(line).trim(), stop: () => server.kill() };
    },
  };
}

export async function open(url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => mishaps.push(error.message));
  page.on('console', (line) => line.text().startsWith('Failed to load resource') || mishaps.push(line.text()));
  page.on('request', (request) => new URL(request.url()).origin === new URL(url).origin || mishaps.push(request.url()));
  await page.goto(url);
  await page.locator('h1').waitFor();
  return page;
}

/** Holds what is on show to axe's rules: light and wide, then dark and narrow. */
export async function audit(page) {
  if (!await page.evaluate(() => 'axe' in window)) {
    await page.evaluate(axe.source);
  }
  for (const [colorScheme, width] of [['dark', 390], ['light', 1280]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    assert.deepEqual(serious.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
    assert.ok(await page.locator('main').evaluate((main) => main.scrollWidth <= main.clientWidth), `wider than ${width}`);
  }
}

export async function cleanUp() {
  await browser.close();
  await Promise.all(servers.filter((server) => server.kill()).map((server) => once(server, 'exit')));
  fs.rmSync(scratch, { recursive: true });
}
