'use strict';

const { execFile } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const vscode = require('vscode');

/**
 * @typedef {object} Call
 * @property {string[]} args a command and its arguments
 * @property {string} [input] what it reads from stdin
 */

const MAX_OUTPUT_BYTES = 16 << 20;
const JARS_BESIDE_BIN = ['../lib/cairn.jar', '../cairn-cli/target/cairn.jar'];

/**
 * Runs Cairn for a folder, without a shell, and gives what it printed, warnings included.
 *
 * @param {vscode.WorkspaceFolder} folder
 * @param {Call} call
 * @param {vscode.CancellationToken} [token]
 * @returns {Promise<string>}
 */
function run(folder, { args: [command, ...rest], input }, token) {
  const cwd = folder.uri.fsPath;
  const [program, ...prefix] = start(vscode.workspace.getConfiguration('cairn').get('path') || 'cairn');
  return new Promise((resolve, reject) => {
    const args = [...prefix, command, '-C', cwd, ...rest];
    const options = { cwd, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true };
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      cancellation?.dispose();
      const printed = (stdout + stderr).trim();
      const foundSomething = error?.code === 1 && stdout !== '';
      if (!error || foundSomething) {
        resolve(printed);
      } else if (error.code === 'ENOENT' || error.code === 'EACCES') {
        reject(new Error(`Cannot start "${program}". Install Cairn and put it on PATH, or set "cairn.path".`));
      } else {
        reject(new Error(printed || error.message));
      }
    });
    const cancellation = token?.onCancellationRequested(() => child.kill());
    // A program that ends without reading its input is reported by its exit code.
    child.stdin?.on('error', () => {}).end(input);
  });
}

/**
 * The program and first arguments that start Cairn.
 *
 * @param {string} configured
 * @returns {string[]}
 */
function start(configured) {
  const jar = configured.endsWith('.jar') ? configured : jarOnWindows(configured);
  if (!jar) {
    return [configured];
  }
  const javaHome = process.env.JAVA_HOME;
  return [javaHome ? path.join(javaHome, 'bin', 'java') : 'java', '-jar', jar];
}

/**
 * Only a shell can start the Windows launcher, so the jar behind it is used instead.
 *
 * @param {string} launcher
 */
function jarOnWindows(launcher) {
  if (process.platform !== 'win32') {
    return undefined;
  }
  const bins = path.isAbsolute(launcher) ? [path.dirname(launcher)] : (process.env.PATH ?? '').split(path.delimiter);
  return bins
    .filter((bin) => path.isAbsolute(bin))
    .flatMap((bin) => JARS_BESIDE_BIN.map((jar) => path.join(bin, jar)))
    .find((jar) => fs.existsSync(jar));
}

module.exports = { run };
