// GraphQL sends all to one path, which may be any.
import { type Exchange, pathOf } from './exchange.ts';
import { headerOf, mediaTypeOf } from './headers.ts';
import { objectsIn, parsedJson } from './json.ts';

type Call = Record<string, unknown>;

/** A document's first definition, or a bare selection. JSON and a search's words are neither. */
const DOCUMENT =
  /^\s*(?:(?:query|mutation|subscription)\b\s*(?:\w+\s*)?(?:\(\s*\$|[{@])|fragment\s+\w+\s+on\s|\{\s*(?:[a-z_]\w*\b(?!\s*[=!])|\.{3}))/i;
const OPERATION = /\b(?:query|mutation|subscription)\s+(\w{1,80})/;
/** Most requests have none of these words, and need not be parsed. */
const CALL_WORDS = /query|operationName|doc_id|documentId/i;
const HEADERS = ['content-type', 'accept', 'sec-websocket-protocol'];

const documentOf = ({ query }: Call): string =>
  typeof query === 'string' ? query.replace(/#.*/g, '') : '';

/** In an address, `extensions` is JSON in a string. */
const hasPersistedQuery = ({ extensions }: Call): boolean =>
  objectsIn(typeof extensions === 'string' ? parsedJson(extensions) : extensions).some(
    (fields) => 'persistedQuery' in fields,
  );

/** A persisted operation comes with an id or a name in place of its document. */
const isCall = (call: Call): boolean =>
  DOCUMENT.test(documentOf(call)) ||
  hasPersistedQuery(call) ||
  ('variables' in call && ['operationName', 'documentId', 'doc_id'].some((name) => name in call));

/** What may be operations, in each of the ways that they are sent over HTTP. */
function callsOf(exchange: Exchange): Call[] {
  const { headers, content } = exchange.request;
  const type = mediaTypeOf(headers);
  if (type === 'application/graphql') return [{ query: content.text }];
  const text = content.text || exchange.url.slice(pathOf(exchange).length);
  if (!CALL_WORDS.test(text)) return [];
  if (type.startsWith('multipart/'))
    return objectsIn(parsedJson(/name="operations".*?\r\n\r\n(.*?)\r\n--/s.exec(text)?.[1] ?? ''));
  return /^\s*[[{]/.test(text)
    ? objectsIn(parsedJson(text))
    : [Object.fromEntries(new URLSearchParams(text))];
}

export const isGraphql = (exchange: Exchange): boolean =>
  /graphql|gql/i.test(pathOf(exchange)) ||
  HEADERS.some((name) => headerOf(exchange.request.headers, name)?.includes('graphql')) ||
  callsOf(exchange).some(isCall);

/** The name of the operation, or those of a batch. Empty if there is none. */
export function operationsOf(exchange: Exchange): string {
  if (!isGraphql(exchange)) return '';
  const names = callsOf(exchange).map((call) =>
    typeof call.operationName === 'string' && /^\w{1,80}$/.test(call.operationName)
      ? call.operationName
      : OPERATION.exec(documentOf(call))?.[1],
  );
  return names.some(Boolean) ? [...new Set(names)].map((name) => name ?? 'unnamed').join(', ') : '';
}
