import type { Declaration } from '../syntax/facts.ts';

/** A common tool that makes members from written ones, under other names. */
export interface Generator {
  /** Fits the text of a file that uses the tool. */
  sign: RegExp;
  namesFrom(written: Declaration): string[];
  /** The written names that a name may be made from. */
  originsOf(name: string): string[];
}

const upper = (name: string): string => name.replace(/^./, (first) => first.toUpperCase());
const lower = (name: string): string => name.replace(/^./, (first) => first.toLowerCase());

export const lombok: Generator = {
  sign: /\blombok\./,
  namesFrom({ kind, name }) {
    if (kind !== 'variable') return [];
    // The boolean `isOpen` gets `setOpen`.
    const stems = new Set([upper(name), upper(name.replace(/^is(?=[A-Z])/, ''))]);
    return [...stems]
      .flatMap((stem) => ['get', 'set', 'is', 'with'].map((verb) => verb + stem))
      .filter((made) => made !== name);
  },
  originsOf(name) {
    const stem = /^(?:get|set|is|with)([A-Z].*)/.exec(name)?.[1];
    return stem ? [lower(stem), stem, `is${stem}`] : [];
  },
};

export const mvvmToolkit: Generator = {
  sign: /\b(ObservableProperty|RelayCommand)\s*[\],(]/,
  namesFrom({ kind, name }) {
    if (kind === 'function') return [`${name.replace(/^On(?=[A-Z])|Async$/g, '')}Command`];
    const property = upper(name.replace(/^m?_/, ''));
    return kind === 'variable' && property !== name ? [property] : [];
  },
  originsOf(name) {
    const action = /(.+)Command$/.exec(name)?.[1];
    if (action) return [action, `On${action}`].flatMap((method) => [method, `${method}Async`]);
    return ['', '_', 'm_'].map((prefix) => prefix + lower(name));
  },
};

export const eloquent: Generator = {
  sign: /function (scope[A-Z]|[gs]et\w+Attribute\b)|\): Attribute\b/,
  namesFrom({ kind, name, typed }) {
    if (kind !== 'function') return [];
    if (/^scope[A-Z]/.test(name)) return [lower(name.slice('scope'.length))];
    const isAccessor = typed?.kind === 'use' && typed.name === 'Attribute';
    const stem = isAccessor ? name : /^[gs]et(\w+)Attribute$/.exec(name)?.[1];
    if (!stem) return [];
    const snake = lower(stem).replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return [...new Set([snake, lower(stem)])].filter((made) => made !== name);
  },
  originsOf(name) {
    const stem = name.split('_').map(upper).join('');
    return [`scope${stem}`, `get${stem}Attribute`, `set${stem}Attribute`, lower(stem)];
  },
};
