import type { JsonArray, JsonObject, JsonValue } from 'jsonc-morph';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { type Editor, syntaxError, withValue } from './editor.ts';

/** JSON with comments and trailing commas. */
export const editor: Editor = {
  parse: (text) => {
    try {
      // Far quicker, and Claude Code's file grows to megabytes.
      return JSON.parse(text);
    } catch {
      const errors: ParseError[] = [];
      const data = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
      const [first] = errors;
      if (!first) return data;
      const reason = printParseErrorCode(first.error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      throw syntaxError(text, first.offset, reason);
    }
  },

  // jsonc-parser's own edits move and drop comments, and lay the neighbours out anew.
  set: async (text, path, value) => {
    const root = (await import('jsonc-morph')).parse(text);
    let parent: JsonObject | JsonArray = root.asObjectOrForce();
    for (const [depth, key] of path.entries()) {
      const property = 'get' in parent ? parent.get(String(key)) : undefined;
      const node = 'get' in parent ? property?.value() : parent.elements()[Number(key)];
      const child: JsonObject | JsonArray | undefined = node?.asObject() ?? node?.asArray();
      if (child && depth < path.length - 1) {
        parent = child;
        continue;
      }
      const whole = withValue(undefined, path.slice(depth + 1), value) as JsonValue;
      if (value === undefined) (property ?? node)?.remove();
      else if (property) property.setValue(whole);
      else if (node) node.replaceWith(whole);
      else if ('get' in parent) parent.append(String(key), whole);
      else parent.append(whole);
      break;
    }
    return root.toString();
  },
};
