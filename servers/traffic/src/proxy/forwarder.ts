import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { createProxyServer, type ProxyServerOptions } from 'httpxy';
import { CLIENT_LEFT, isStream } from '../records/exchange.ts';
import { pairsOf } from '../records/headers.ts';
import { Recording } from '../records/recording.ts';
import type { Store } from '../records/store.ts';
import { forBrowser, forTarget } from './addressing.ts';
import { messageTap } from './messages.ts';
import { MAX_HEADER_SIZE, type Upstream } from './upstream.ts';

/** Passes requests to one target, and records them on their way. */
export class Forwarder {
  readonly #upstream: Upstream;
  readonly #store: Store;
  readonly #proxy = createProxyServer({ selfHandleResponse: true });
  readonly #recordings = new WeakMap<object, Recording>();

  constructor(upstream: Upstream, store: Store) {
    this.#upstream = upstream;
    this.#store = store;
    const recordingOf = (request: object): Recording => this.#recordings.get(request) as Recording;
    this.#proxy.on('proxyRes', (answer, request, response) =>
      this.#answer(recordingOf(request), answer, response as ServerResponse),
    );
    this.#proxy.on('proxyReqWs', (outgoing, request, socket) =>
      this.#watchUpgrade(recordingOf(request), outgoing, socket),
    );
  }

  forward(request: IncomingMessage, response: ServerResponse): void {
    const recording = this.#begin(request);
    // Pausing keeps the body back until the library has a connection to pipe it to.
    request.pause().on('data', (chunk) => recording.sent(chunk));
    request.on('end', () => {
      recording.exchange.request.hasEnded = true;
    });
    response.on('close', () => {
      // An event stream runs until its reader leaves.
      const isWell = response.writableFinished || isStream(recording.exchange);
      recording.end(isWell ? undefined : CLIENT_LEFT);
    });
    // An offer of HTTP/2 is declined, as by any server that lacks it.
    if (request.headers.upgrade)
      Object.assign(request.headers, { upgrade: '', connection: 'keep-alive' });
    this.#proxy.web(request, response, this.#optionsFor(request)).catch((error) => {
      if (request.errored || response.destroyed) return;
      const failure = this.#upstream.explain(error);
      recording.end(failure);
      if (response.headersSent) return;
      request.resume();
      response.writeHead(502, {
        'Content-Type': 'text/plain; charset=utf-8',
        'Cache-Control': 'no-store',
      });
      response.end(`toolyard-traffic: ${failure}\n`);
    });
  }

  upgrade(request: IncomingMessage, socket: Socket, head: Buffer): void {
    const recording = this.#begin(request);
    recording.exchange.request.hasEnded = true;
    socket.on('close', () => recording.end(recording.exchange.status ? undefined : CLIENT_LEFT));
    this.#proxy
      .ws(request, socket, { ...this.#optionsFor(request), agent: false }, head)
      .catch((error) => {
        if (recording.exchange.status === 0 && !socket.destroyed)
          recording.end(this.#upstream.explain(error));
        socket.destroy();
      });
  }

  #begin(request: IncomingMessage): Recording {
    const { method = '', url = '', rawHeaders } = request;
    const recording = new Recording(this.#store, this.#upstream.origin, method, url, rawHeaders);
    this.#recordings.set(request, recording);
    return recording;
  }

  #optionsFor({ headers }: IncomingMessage): ProxyServerOptions {
    const { address, agent, target } = this.#upstream;
    // The library builds the outgoing request's options on `ssl`, also for plain HTTP.
    const ssl = { maxHeaderSize: MAX_HEADER_SIZE } as ProxyServerOptions['ssl'];
    return { target: address, agent, headers: forTarget(headers, target), ssl };
  }

  #answer(recording: Recording, answer: IncomingMessage, response: ServerResponse): void {
    recordAnswer(recording, answer, this.#upstream);
    const { exchange } = recording;
    response.sendDate = false;
    try {
      response.writeHead(
        exchange.status,
        exchange.statusText,
        forBrowser(exchange, this.#upstream.target),
      );
    } catch (error) {
      recording.end(`The answer is not valid HTTP: ${(error as Error).message}`);
      response.destroy();
      return;
    }
    // A stream's first bytes may be long in coming. `flushHeaders` would write the headers as UTF-8.
    if (!answer.headers['content-length']) response.write(Buffer.alloc(0));
    answer.on('end', () => response.addTrailers(pairsOf(answer.rawTrailers)));
    answer.pipe(response);
  }

  #watchUpgrade(recording: Recording, outgoing: ClientRequest, client: Socket): void {
    outgoing.on('response', (refusal) => recordAnswer(recording, refusal, this.#upstream));
    outgoing.on('upgrade', ({ statusMessage = '', rawHeaders }, server) => {
      recording.answered(101, statusMessage, rawHeaders);
      recording.exchange.response.hasEnded = true;
      const tap = messageTap(recording);
      // Paused, or what came with the handshake would flow before the library has joined the two.
      client
        .pause()
        .on('data', tap(true))
        .on('close', () => server.end());
      server
        .pause()
        .on('data', tap(false))
        .on('close', () => client.end());
    });
  }
}

export function recordAnswer(
  recording: Recording,
  answer: IncomingMessage,
  upstream: Upstream,
): void {
  recording.answered(answer.statusCode as number, answer.statusMessage ?? '', answer.rawHeaders);
  answer.on('data', (chunk) => recording.received(chunk));
  answer.on('end', () => {
    recording.exchange.response.hasEnded = true;
  });
  answer.on('error', (error) => recording.end(upstream.explain(error)));
}
