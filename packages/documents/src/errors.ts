import { ToolError } from '@toolyard/host';

/** The file cannot be read, and the message tells its owner why. */
export class DocumentError extends ToolError {}

export function damaged(detail: string): DocumentError {
  return new DocumentError(`The file is damaged or incomplete: ${detail}.`);
}

export function passwordProtected(): DocumentError {
  return new DocumentError(
    'The file is protected by a password. Save a copy without the password, and use that.',
  );
}
