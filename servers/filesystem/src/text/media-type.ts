/** The media type that a file's extension stands for. */
export async function mediaTypeOf(path: string): Promise<string> {
  const { default: mime } = await import('mime');
  // Model APIs know audio/flac and its like, but not their older x- names.
  return mime.getType(path)?.replace('audio/x-', 'audio/') ?? 'application/octet-stream';
}
