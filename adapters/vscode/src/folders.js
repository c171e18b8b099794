'use strict';

const path = require('node:path');
const vscode = require('vscode');

function openFolders() {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) {
    throw new Error('Cairn needs a project. Open a folder first.');
  }
  return folders;
}

/** The only folder, or the one of the active editor. */
function evidentFolder() {
  const folders = openFolders();
  const document = vscode.window.activeTextEditor?.document;
  return folders.length === 1 ? folders[0] : document && vscode.workspace.getWorkspaceFolder(document.uri);
}

/** @param {string} wanted a folder's name, or an absolute path in it */
function namedFolder(wanted) {
  if (path.isAbsolute(wanted)) {
    return vscode.workspace.getWorkspaceFolder(vscode.Uri.file(wanted));
  }
  const named = openFolders().filter(({ name }) => name === wanted);
  return named.length === 1 ? named[0] : undefined;
}

/**
 * A model is told to choose rather than given another project's memory.
 *
 * @param {string} [wanted]
 */
function folderForTool(wanted) {
  const folder = wanted ? namedFolder(wanted) : evidentFolder();
  if (!folder) {
    const choices = openFolders().map(({ uri }) => uri.fsPath);
    throw new Error(`Set "folder" to one of: ${choices.join(', ')}`);
  }
  return folder;
}

/** Nothing if the user declines to choose. */
async function folderForCommand() {
  return evidentFolder() ?? vscode.window.showWorkspaceFolderPick();
}

module.exports = { folderForCommand, folderForTool };
