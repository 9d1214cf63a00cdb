import { pipeline, Readable, type Transform } from 'node:stream';
import zlib from 'node:zlib';
import { errorCode } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import type { Response } from './trip.ts';

const MAX_ENCODINGS = 3;
const chunkSize = 256 * 1024;

type Body = Pick<Response, 'body' | 'isCut' | 'isUnfinished'>;

/** As in browsers, an unknown name means no compression. */
function compressionsOf(header = ''): string[] {
  const names = header.toLowerCase().match(/\b(gzip|deflate|br|zstd)\b/g) ?? [];
  if (names.length > MAX_ENCODINGS)
    throw new ToolError(`The response is compressed more than ${MAX_ENCODINGS} times over.`);
  return names.reverse();
}

function decompressorOf(name: string, mayStopEarly: boolean): Transform {
  const { BROTLI_OPERATION_FLUSH, Z_SYNC_FLUSH } = zlib.constants;
  const finishFlush = name === 'br' ? BROTLI_OPERATION_FLUSH : Z_SYNC_FLUSH;
  const options = { chunkSize, ...(mayStopEarly && { finishFlush }) };
  if (name === 'br') return zlib.createBrotliDecompress(options);
  if (name !== 'zstd') return zlib.createUnzip(options);
  if (!zlib.createZstdDecompress)
    throw new ToolError('The site sent zstd unasked, and reading that takes Node 22.15 or later.');
  return zlib.createZstdDecompress({ chunkSize });
}

/** Reads a body, decompressed, and hangs up once it is past the limit. */
export async function readBody(
  source: Readable,
  encoding: string | undefined,
  limit: number,
): Promise<Body> {
  const sent: Buffer[] = [];
  let sentBytes = 0;
  try {
    const names = compressionsOf(encoding);
    const through = (mayStopEarly: boolean): Transform[] =>
      names.map((name) => decompressorOf(name, mayStopEarly));
    if (names.length > 0)
      source.on('data', (chunk: Buffer) => {
        if (sentBytes <= limit) sent.push(chunk);
        sentBytes += chunk.length;
      });
    return await collect(source, through(false), limit).catch(async (error: unknown) => {
      if (errorCode(error) !== 'Z_BUF_ERROR') throw error;
      // zlib either tells that a stream stops early or gives all that it holds, but not both at once.
      const rest = await collect(Readable.from(sent), through(true), limit);
      return { ...rest, isUnfinished: sentBytes > 0 };
    });
  } finally {
    source.on('error', () => {}).destroy();
  }
}

async function collect(source: Readable, stages: Transform[], limit: number): Promise<Body> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Errors reach the loop below through the last stream.
  const stream = stages.reduce<Readable>((from, to) => pipeline(from, to, () => {}), source);
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return { body: Buffer.concat(chunks, Math.min(size, limit)), isCut: size > limit };
}
