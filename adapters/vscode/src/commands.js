'use strict';

const vscode = require('vscode');
const { run } = require('./cli');
const { folderForCommand } = require('./folders');

/**
 * Each runs the CLI's command of the same name; some first ask for its text.
 *
 * @type {Record<string, {question?: string}>}
 */
const COMMANDS = {
  init: {},
  boot: {},
  wrap: {},
  find: { question: 'Words to look for' },
  log: { question: 'What was done | a command, file or number | its effect' },
  check: {},
  status: {},
  doctor: {},
};

/**
 * @param {string} command
 * @param {vscode.OutputChannel} output
 */
async function execute(command, output) {
  const folder = await folderForCommand();
  const { question } = COMMANDS[command];
  const text = folder && question && (await vscode.window.showInputBox({ prompt: question }));
  if (!folder || (question && !text)) {
    return;
  }
  const printed = await run(folder, { args: text ? [command, '--', text] : [command] });
  output.appendLine(`${folder.name}: cairn ${command}\n${printed}\n`);
  output.show(true);
}

function registerCommands() {
  const output = vscode.window.createOutputChannel('Cairn');
  const commands = Object.keys(COMMANDS).map((command) =>
    vscode.commands.registerCommand(`cairn.${command}`, () =>
      execute(command, output).catch((error) => void vscode.window.showErrorMessage(error.message)),
    ),
  );
  return [output, ...commands];
}

module.exports = { registerCommands };
