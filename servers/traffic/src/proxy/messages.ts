import { PerMessageDeflate, Receiver } from 'ws';
import { remarkOn } from '../records/exchange.ts';
import { headerOf } from '../records/headers.ts';
import type { Recording } from '../records/recording.ts';

const MAX_MESSAGE = 64 * 1024 * 1024;

/** Unpacking is asynchronous, so a message's time is noted when its bytes come. */
class TimedReceiver extends Receiver {
  readonly #arrivals: number[] = [];
  /** When the bytes that are being read came. */
  arrival = 0;

  take(chunk: Buffer, time: number): void {
    this.#arrivals.push(time);
    // The reader unmasks bytes in place.
    this.write(Buffer.from(chunk));
  }

  override _write(
    chunk: Buffer,
    encoding: BufferEncoding,
    done: (error?: Error | null) => void,
  ): void {
    this.arrival = this.#arrivals.shift() as number;
    super._write(chunk, encoding, done);
  }
}

/** Gives, for each direction, what reads messages from a copy of a WebSocket's bytes. */
export function messageTap(recording: Recording): (isSent: boolean) => (chunk: Buffer) => void {
  const { exchange } = recording;
  const agreed = headerOf(exchange.response.headers, 'sec-websocket-extensions') ?? '';
  return (isSent) => {
    const extensions: Record<string, PerMessageDeflate> = {};
    if (agreed.includes('permessage-deflate')) {
      // The largest window, kept between messages, reads whatever the two sides agreed on.
      extensions['permessage-deflate'] = new PerMessageDeflate({
        isServer: isSent,
        maxPayload: MAX_MESSAGE,
      });
      extensions['permessage-deflate'].accept([{}]);
    }
    const receiver = new TimedReceiver({
      isServer: isSent,
      extensions,
      maxPayload: MAX_MESSAGE,
      skipUTF8Validation: true,
    });
    receiver.on('message', (data: Buffer, isBinary: boolean) =>
      recording.message(isSent, isBinary ? 'binary' : 'text', data, receiver.arrival),
    );
    receiver.on('conclude', (code: number, reason: Buffer) =>
      recording.message(isSent, 'close', Buffer.from(`${code} ${reason}`.trim()), receiver.arrival),
    );
    receiver.on('error', ({ message }) =>
      remarkOn(
        exchange,
        `Later messages of the ${isSent ? 'client' : 'server'} passed unrecorded: ${message}.`,
      ),
    );
    return (chunk) => {
      if (receiver.writableLength > MAX_MESSAGE) receiver.destroy(new Error('they came too fast'));
      if (receiver.writable) receiver.take(chunk, recording.elapsed);
    };
  };
}
