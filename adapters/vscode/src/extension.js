'use strict';

const { registerCommands } = require('./commands');
const { registerTools } = require('./tools');

/** @param {import('vscode').ExtensionContext} context */
function activate(context) {
  context.subscriptions.push(...registerTools(), ...registerCommands());
}

module.exports = { activate };
