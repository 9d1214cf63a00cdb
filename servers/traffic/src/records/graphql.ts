// GraphQL sends all to one path, and reports its errors under the status 200.
import { type Exchange, pathOf } from './exchange.ts';

export const GRAPHQL_FAILURE = 'The answer has GraphQL errors.';

const OPERATIONS = [
  /"operationName":\s*"(\w{1,80})"/,
  /\b(?:query|mutation|subscription) (\w{1,80})/,
];

/** An answer, or a WebSocket message that carries one. */
interface Answer {
  errors?: unknown[];
  type?: string;
  payload?: Answer;
}

const isGraphql = (exchange: Exchange): boolean => /graphql|gql/i.test(pathOf(exchange));

/** The items of a batch, or the only one. None if the text is not JSON. */
function itemsOf(json: string): (Answer | null)[] {
  try {
    return [JSON.parse(json)].flat();
  } catch {
    return [];
  }
}

function answersOf({ messages, eventTimes, response }: Exchange): string[] {
  if (messages) return messages.flatMap(({ isSent, text }) => (isSent ? [] : text));
  const { text } = response.content;
  return eventTimes ? (text.match(/(?<=^data:).*/gm) ?? []) : [text];
}

export function hasGraphqlErrors(exchange: Exchange): boolean {
  const isFailed = (answer: Answer | null): boolean =>
    !!(answer?.errors ?? answer?.payload?.errors)?.length ||
    (exchange.messages !== undefined && answer?.type === 'error');
  return (
    isGraphql(exchange) &&
    answersOf(exchange).some((text) => text.includes('"error') && itemsOf(text).some(isFailed))
  );
}

/** The name of the operation, or those of a batch. Empty if there is none. */
export function operationsOf(exchange: Exchange): string {
  if (!isGraphql(exchange)) return '';
  const query = new URLSearchParams(exchange.url.slice(pathOf(exchange).length));
  const text = exchange.request.content.text || JSON.stringify(Object.fromEntries(query));
  const calls = /^\s*\[/.test(text) ? itemsOf(text).map((call) => JSON.stringify(call)) : [text];
  const names = calls.map(
    (call) => OPERATIONS.map((pattern) => pattern.exec(call)?.[1]).find(Boolean) ?? '',
  );
  return names.some(Boolean) ? [...new Set(names)].map((name) => name || 'unnamed').join(', ') : '';
}
