// Errors that an answer reports in its body, under a status that says all is well.
import type { Exchange } from './exchange.ts';
import { isGraphql } from './graphql.ts';
import { headerOf, mediaTypeOf } from './headers.ts';
import { objectsIn, parsedJson } from './json.ts';
import { showsError } from './page-errors.ts';

type Answer = Record<string, unknown>;

interface Protocol {
  name: string;
  /** Looks only at the request, so that other answers need not be unpacked while the app waits. */
  isSpoken(exchange: Exchange): boolean;
  isFailed(answer: Answer, exchange: Exchange): boolean;
}

/** tRPC's transformers wrap a value in `json`. */
const unwrapped = (value: unknown): Answer[] =>
  objectsIn(value).flatMap((item) => objectsIn(item.json ?? item));
const isReservedCode = ({ code }: Answer): boolean =>
  typeof code === 'number' && code >= -32_768 && code <= -32_000;
const hasErrors = ({ errors }: Answer): boolean => Array.isArray(errors) && errors.length > 0;

const PROTOCOLS: Protocol[] = [
  {
    name: 'GraphQL',
    isSpoken: isGraphql,
    isFailed: (answer, { messages }) =>
      objectsIn([answer, answer.payload, answer.incremental]).some(hasErrors) ||
      (messages !== undefined && answer.type === 'error'),
  },
  {
    name: 'tRPC',
    isSpoken: ({ url, request }) =>
      /trpc|[?&]batch=1\b/.test(url) || headerOf(request.headers, 'trpc-accept') !== undefined,
    isFailed: (answer) =>
      unwrapped(answer).some(({ error }) => unwrapped(error).some(isReservedCode)),
  },
  {
    name: 'JSON-RPC',
    isSpoken: ({ request, messages }) =>
      messages !== undefined || request.content.text.includes('"jsonrpc"'),
    isFailed: ({ jsonrpc, error }) => !!jsonrpc && !!error,
  },
];

/** How apps commonly say so in JSON, XML or an event stream. Data may say the same, so it proves nothing. */
const SIGN_OF_ERROR =
  /"(?:errors?|serverError)"\s*:\s*(?:true|-?[1-9]|"[^"]|\[\s*[^\s\]]|\{\s*[^\s}])|"(?:ok|success)"\s*:\s*false|"(?:status|type)"\s*:\s*"(?:error|fail)|"isError"\s*:\s*true|<(?:[\w-]{1,20}:)?fault>|^event:.*error|^\d*\["(?:\w*error|exception)"/im;

const failureIn = ({ name }: Protocol): string => `The answer has ${name} errors.`;

function answersOf({ messages, eventTimes, response }: Exchange): string[] {
  if (messages) return messages.flatMap(({ isSent, text }) => (isSent ? [] : text));
  const { text } = response.content;
  return eventTimes ? (text.match(/(?<=^data:).*/gm) ?? []) : [text];
}

/** A streamed answer has JSON on each of its lines. */
const objectsOf = (text: string): Answer[] =>
  objectsIn(
    parsedJson(text) ??
      text.split('\n').flatMap((line) => (/^[[{].*"error/.test(line) ? [parsedJson(line)] : [])),
  );

/** The failure that a known protocol reports. */
export function failureInBody(exchange: Exchange): string | undefined {
  const spoken = exchange.isAsset ? [] : PROTOCOLS.filter(({ isSpoken }) => isSpoken(exchange));
  if (spoken.length === 0) return undefined;
  const answers = answersOf(exchange)
    .filter((text) => text.includes('"error'))
    .flatMap(objectsOf);
  const failed = spoken.find(({ isFailed }) =>
    answers.some((answer) => isFailed(answer, exchange)),
  );
  return failed && failureIn(failed);
}

/** The protocol that a failure from `failureInBody` names. */
export const protocolOf = (failure: string | undefined): string | undefined =>
  PROTOCOLS.find((protocol) => failureIn(protocol) === failure)?.name;

export function hasSignOfError({ isAsset, messages, response }: Exchange): boolean {
  if (messages) return messages.some(({ isSent, text }) => !isSent && SIGN_OF_ERROR.test(text));
  if (isAsset) return false;
  const { text } = response.content;
  const isPage = mediaTypeOf(response.headers) === 'text/html' && !/^\s*[[{]/.test(text);
  return isPage ? showsError(text) : SIGN_OF_ERROR.test(text);
}
