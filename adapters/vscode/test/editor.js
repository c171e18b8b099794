'use strict';

const Module = require('node:module');
const path = require('node:path');

/** Activates the extension in a stand-in for VS Code, and gives the stand-in's controls. */
function startEditor() {
  const editor = {
    tools: new Map(),
    commands: new Map(),
    reset(settings, folders) {
      Object.assign(editor, { settings, output: '', errors: [], typed: undefined, picked: undefined });
      editor.folders = folders.map((fsPath) => ({ name: path.basename(fsPath), uri: { fsPath } }));
      editor.activeFile = undefined;
    },
    async tool(name, input = {}) {
      const token = { onCancellationRequested: () => ({ dispose() {} }) };
      return (await editor.tools.get(name).invoke({ input }, token)).content[0].value;
    },
    async command(name) {
      editor.output = '';
      await editor.commands.get(name)();
      return editor.output;
    },
  };
  const load = Module._load;
  const vscode = apiOf(editor);
  Module._load = (name, ...rest) => (name === 'vscode' ? vscode : load(name, ...rest));
  require('..').activate({ subscriptions: [] });
  Module._load = load;
  return editor;
}

function apiOf(editor) {
  return {
    Uri: { file: (fsPath) => ({ fsPath }) },
    LanguageModelTextPart: class {
      constructor(value) {
        this.value = value;
      }
    },
    LanguageModelToolResult: class {
      constructor(content) {
        this.content = content;
      }
    },
    lm: { registerTool: (name, tool) => editor.tools.set(name, tool) },
    commands: { registerCommand: (name, action) => editor.commands.set(name, action) },
    workspace: {
      get workspaceFolders() {
        return editor.folders;
      },
      getWorkspaceFolder: ({ fsPath }) =>
        editor.folders.find(({ uri }) => (fsPath + path.sep).startsWith(uri.fsPath + path.sep)),
      getConfiguration: (section) => ({ get: (key) => editor.settings[`${section}.${key}`] }),
    },
    window: {
      get activeTextEditor() {
        return editor.activeFile && { document: { uri: { fsPath: editor.activeFile } } };
      },
      createOutputChannel: () => ({ appendLine: (line) => (editor.output += line), show() {} }),
      showErrorMessage: (message) => editor.errors.push(message),
      showInputBox: async () => editor.typed,
      showWorkspaceFolderPick: async () => editor.folders.find(({ name }) => name === editor.picked),
    },
  };
}

module.exports = { startEditor };
