#!/usr/bin/env node
// Starts the Cairn of this platform's package, and keeps Node and its caches out of agents' hooks.
'use strict';

const { spawn, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const readline = require('node:readline/promises');
/** @type {{name: string}} */
const { name } = require(path.join(__dirname, 'package.json'));

const onWindows = process.platform === 'win32';

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`cairn: ${message}`);
  process.exit(1);
}

function packagedCairn() {
  /** @type {Record<string, string>} */
  const renamed = { darwin: 'macos', win32: 'windows' };
  const system = renamed[process.platform] ?? process.platform;
  const wanted = `${name}-${system}-${process.arch}`;
  try {
    return path.dirname(require.resolve(`${wanted}/package.json`));
  } catch {
    // A hook must never break the agent that runs it.
    if (process.argv[2] === 'hook') {
      process.exit(0);
    }
    return fail(`The package ${wanted} is missing. Install ${name} again without --omit=optional.
If there is none for this platform, use the plain archive, which runs on Java 17 or newer.`);
  }
}

/** The command that `npm install -g` made for this package, if it did. */
function globalCommand() {
  const command = path.resolve(__dirname, onWindows ? '../../cairn.cmd' : '../../../bin/cairn');
  return fs.existsSync(command) && (onWindows || fs.realpathSync(command) === __filename)
    ? command
    : undefined;
}

/**
 * Committed hooks run `cairn` from PATH, so npm's link should lead straight to the launcher.
 * @param {string} command
 * @param {string} cairn
 */
function bypassNode(command, cairn) {
  const fresh = `${command}.${process.pid}`;
  try {
    fs.symlinkSync(path.relative(path.dirname(command), path.join(cairn, 'bin/cairn')), fresh);
    fs.renameSync(fresh, command);
  } catch {
    if (connectsAgents()) {
      console.error('cairn: hooks start sooner once you have run "sudo cairn --version".');
    }
  }
}

/** @param {...string} options */
function given(...options) {
  return options.some((option) => process.argv.includes(option));
}

function connectsAgents() {
  const [command, agent] = process.argv
    .slice(2)
    .filter((word, at, words) => !word.startsWith('-') && !['-C', '--scope'].includes(words[at - 1]));
  return (command === 'setup' || (command === 'install' && agent)) && !given('--dry-run', '--help', '-h');
}

/** @param {string} folder */
async function agreesToInstall(folder) {
  if (given('--yes', '-y') || !given('setup')) {
    return true;
  }
  if (!process.stdin.isTTY) {
    return false;
  }
  const terminal = readline.createInterface({ input: process.stdin, output: process.stderr });
  const question = `Agents need a Cairn that stays. Install it in ${folder}, and add it to PATH? [Y/n] `;
  const answer = await terminal.question(question).catch(() => 'no');
  terminal.close();
  return !/^n/i.test(answer);
}

/**
 * @param {string} one
 * @param {string} other
 */
function isSameProgram(one, other) {
  const [ours, theirs] = [one, other].map((folder) => path.join(folder, 'lib/cairn.jar'));
  return (
    fs.existsSync(path.join(other, 'runtime')) &&
    fs.existsSync(theirs) &&
    fs.readFileSync(ours).equals(fs.readFileSync(theirs))
  );
}

/**
 * Any place but npm's global one may be cleared, so agents get a copy that the installer makes.
 * @param {string} cairn
 */
async function lastingCopy(cairn) {
  const folder = onWindows
    ? path.join(/** @type {string} */ (process.env.LOCALAPPDATA), 'Programs/Cairn')
    : path.join(os.homedir(), '.local/share/cairn');
  if (!isSameProgram(cairn, folder)) {
    if (!(await agreesToInstall(folder))) {
      fail(`Nothing was changed. Agents need a Cairn that stays: add --yes to install it in ${folder}.`);
    }
    const [program, ...words] = onWindows
      ? [
          'powershell',
          '-NoProfile',
          '-ExecutionPolicy',
          'Bypass',
          '-File',
          path.join(cairn, 'install.ps1'),
          '-Destination',
          folder,
          '-SkipAgents',
        ]
      : [path.join(cairn, 'install.sh'), '--skip-agents'];
    if (spawnSync(program, words, { stdio: ['ignore', process.stderr, process.stderr] }).status !== 0) {
      fail(`No agent was connected, since Cairn could not be installed in ${folder}.`);
    }
  }
  return folder;
}

/**
 * The line passes through a variable, which cmd.exe expands once and inside quotes.
 * @param {string} cairn
 * @param {string[]} words
 */
function startOnWindows(cairn, words) {
  const quote = (/** @type {string} */ word) =>
    `"${word.replace(/(\\*)("|$)/g, (_, slashes, mark) => slashes + slashes + mark + mark)}"`;
  const CAIRN_LINE = [path.join(cairn, 'bin/cairn.cmd'), ...words].map(quote).join(' ');
  return spawn('%CAIRN_LINE%', { shell: true, stdio: 'inherit', env: { ...process.env, CAIRN_LINE } });
}

/** @param {string} cairn */
function run(cairn) {
  const words = process.argv.slice(2);
  const child = onWindows
    ? startOnWindows(cairn, words)
    : spawn(path.join(cairn, 'bin/cairn'), words, { stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('error', (error) => fail(`${cairn} does not start: ${error.message}`));
  child.on('exit', (code, signal) => process.exit(signal ? 128 + os.constants.signals[signal] : code));
}

async function main() {
  const cairn = packagedCairn();
  const command = globalCommand();
  if (command && !onWindows) {
    bypassNode(command, cairn);
  }
  run(!command && connectsAgents() ? await lastingCopy(cairn) : cairn);
}

main();
