import { pipeline, type Readable, type Transform } from 'node:stream';
import zlib from 'node:zlib';
import { ToolError } from '@toolyard/kit';
import type { Response } from './trip.ts';

const MAX_ENCODINGS = 3;
const chunkSize = 256 * 1024;

/** As in browsers, an unknown name means no compression, and a missing trailer is forgiven. */
function decompressorsOf(header = ''): Transform[] {
  const names = header.toLowerCase().match(/\b(gzip|deflate|br|zstd)\b/g) ?? [];
  if (names.length > MAX_ENCODINGS)
    throw new ToolError(`The response is compressed more than ${MAX_ENCODINGS} times over.`);
  return names.reverse().map(decompressorOf);
}

function decompressorOf(name: string): Transform {
  const { constants } = zlib;
  if (name === 'br')
    return zlib.createBrotliDecompress({
      chunkSize,
      finishFlush: constants.BROTLI_OPERATION_FLUSH,
    });
  if (name !== 'zstd') return zlib.createUnzip({ chunkSize, finishFlush: constants.Z_SYNC_FLUSH });
  if (!zlib.createZstdDecompress)
    throw new ToolError('The site sent zstd unasked, and reading that takes Node 22.15 or later.');
  return zlib.createZstdDecompress({ chunkSize });
}

/** Reads a body, decompressed, and hangs up once it is past the limit. */
export async function readBody(
  source: Readable,
  encoding: string | undefined,
  limit: number,
): Promise<Pick<Response, 'body' | 'isCut'>> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Errors reach the loop below through the last stream.
    const stream = decompressorsOf(encoding).reduce<Readable>(
      (from, to) => pipeline(from, to, () => {}),
      source,
    );
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } finally {
    source.on('error', () => {}).destroy();
  }
  return { body: Buffer.concat(chunks, Math.min(size, limit)), isCut: size > limit };
}
