import { extname } from 'node:path';
import type { Syntax } from '../syntax/parse.ts';
import { cpp } from './cpp.ts';
import { csharp } from './csharp.ts';
import { go } from './go.ts';
import { java } from './java.ts';
import type { Language } from './language.ts';
import { php } from './php.ts';
import { python } from './python.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';
import { typescript } from './typescript.ts';

export const LANGUAGES = [typescript, python, go, rust, java, csharp, cpp, ruby, php];

const BY_ENDING = new Map(
  LANGUAGES.flatMap((language) =>
    Object.entries(language.syntaxes).map(([ending, syntax]) => [ending, { language, syntax }]),
  ),
);

export function dialectOf(path: string): { language: Language; syntax: Syntax } | undefined {
  return BY_ENDING.get(extname(path).slice(1).toLowerCase());
}
