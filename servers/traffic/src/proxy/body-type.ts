// The Content-Type of a replay's new body. Without the right one, most servers read no body at all.
import { parsedJson } from '../records/json.ts';

const FORM = /^[\w.%[\]-]+=[^&\s]*(&[^&\s]*)*$/;

function typeOf(body: string): string | undefined {
  if (typeof parsedJson(body) === 'object') return 'application/json';
  return FORM.test(body) ? 'application/x-www-form-urlencoded' : undefined;
}

/** The type to add, if any, and what the caller should know. `declared` is the original's media type. */
export function typeForBody(body: string, declared: string): { type?: string; remark?: string } {
  const type = typeOf(body);
  const advice = 'headers can set another.';
  if (!declared)
    return type
      ? { type, remark: `The original had no Content-Type, so ${type} was sent; ${advice}` }
      : {
          remark:
            'The body was sent with no Content-Type, as the original had none; headers can set one.',
        };
  // Plain text may be anything, and types such as application/ld+json are JSON.
  const fits =
    !type || declared === 'text/plain' || declared.includes(type.replace('application/', ''));
  return fits
    ? {}
    : { remark: `The body looks like ${type}, but was sent as ${declared}; ${advice}` };
}
