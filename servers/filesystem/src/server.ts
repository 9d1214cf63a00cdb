import { defineServer } from '@toolyard/kit';
import packageJson from '../package.json' with { type: 'json' };
import { open } from './context.ts';
import { options } from './options.ts';
import { file } from './resources/file.ts';
import { appendFile } from './tools/append-file.ts';
import { convertFile } from './tools/convert-file.ts';
import { copyFile } from './tools/copy-file.ts';
import { createDirectory } from './tools/create-directory.ts';
import { deletePath } from './tools/delete-path.ts';
import { directoryTree } from './tools/directory-tree.ts';
import { editFile } from './tools/edit-file.ts';
import { getFileInfo } from './tools/get-file-info.ts';
import { listAllowedDirectories } from './tools/list-allowed-directories.ts';
import { listChanges } from './tools/list-changes.ts';
import { listDirectory } from './tools/list-directory.ts';
import { listDirectoryWithSizes } from './tools/list-directory-with-sizes.ts';
import { moveFile } from './tools/move-file.ts';
import { moveFiles } from './tools/move-files.ts';
import { readDocument } from './tools/read-document.ts';
import { readMediaFile } from './tools/read-media-file.ts';
import { readMultipleFiles } from './tools/read-multiple-files.ts';
import { readFile, readTextFile } from './tools/read-text-file.ts';
import { replaceInFiles } from './tools/replace-in-files.ts';
import { searchContent } from './tools/search-content.ts';
import { searchFiles } from './tools/search-files.ts';
import { undo } from './tools/undo.ts';
import { writeFile } from './tools/write-file.ts';

export const server = defineServer({
  package: packageJson,
  title: 'Filesystem',
  categories: ['files', 'developer-tools'],
  instructions:
    'Only the allowed directories can be reached. A relative path starts at the first of them. ' +
    'A closing remark in [brackets] is from this server, and is not part of the file.',
  options,
  open,
  close: ({ documents }) => documents.close(),
  tools: [
    readTextFile,
    readFile,
    readMultipleFiles,
    readDocument,
    readMediaFile,
    searchContent,
    searchFiles,
    listDirectory,
    listDirectoryWithSizes,
    directoryTree,
    getFileInfo,
    listAllowedDirectories,
    editFile,
    replaceInFiles,
    writeFile,
    appendFile,
    createDirectory,
    copyFile,
    convertFile,
    moveFile,
    moveFiles,
    deletePath,
    undo,
    listChanges,
  ],
  resources: [file],
});
