'use strict';

const vscode = require('vscode');
const { run } = require('./cli');
const { folderForTool } = require('./folders');

/**
 * VS Code has checked a tool's input against its schema in package.json.
 *
 * @typedef {Record<string, any>} Input
 */

/**
 * Joined by "=", a value may start with a dash.
 *
 * @param {string} name
 * @param {string | string[]} [values]
 */
function option(name, values = []) {
  return [values].flat().filter(Boolean).map((value) => `--${name}=${value}`);
}

/** @type {Record<string, (input: Input) => import('./cli').Call>} */
const TOOLS = {
  cairn_boot: () => ({ args: ['boot'] }),
  cairn_context: ({ task, files }) => ({
    args: ['context', '--json', ...option('task', task), ...option('file', files)],
  }),
  cairn_find: ({ words }) => ({ args: ['find', '--', words] }),
  cairn_decide: ({ decision, why, rejected }) => ({
    args: ['decide', ...option('why', why), ...option('rejected', rejected), '--', decision],
  }),
  cairn_gotcha: ({ symptom, cause, fix }) => ({
    args: ['gotcha', ...option('cause', cause), ...option('fix', fix), '--', symptom],
  }),
  cairn_log: ({ text }) => ({ args: ['log', '--', text] }),
  cairn_now: ({ text }) => ({ args: ['now', '--set', '-'], input: text }),
};

function registerTools() {
  return Object.entries(TOOLS).map(([name, toCall]) =>
    vscode.lm.registerTool(name, {
      /** @param {vscode.LanguageModelToolInvocationOptions<Input>} options */
      async invoke({ input }, token) {
        const printed = await run(folderForTool(input.folder), toCall(input), token);
        return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(printed)]);
      },
    }),
  );
}

module.exports = { registerTools };
