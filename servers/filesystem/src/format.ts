const UNITS = ['B', 'KB', 'MB', 'GB', 'TB'];

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), UNITS.length - 1);
  return `${(bytes / 1024 ** power).toFixed(2)} ${UNITS[power]}`;
}

/** The media type that a file's extension stands for. */
export async function mediaTypeOf(path: string): Promise<string> {
  const { default: mime } = await import('mime');
  // Model APIs know audio/flac and its like, but not their older x- names.
  return mime.getType(path)?.replace('audio/x-', 'audio/') ?? 'application/octet-stream';
}
