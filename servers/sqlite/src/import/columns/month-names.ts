// Months in other languages are not converted, but a column of them is said not to sort.
const LANGUAGES = 'de fr es it pt nl sv da nb fi pl cs ro hu tr ru uk el id'.split(' ');
const WORD_AND_YEAR = /^(\p{L}{3,12})\.?[ /-](?:de )?\d\d(?:\d\d)?$/u;

/** Made on first use, since loading the languages takes time. */
let names: Set<string> | undefined;

function monthNames(): string[] {
  return LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, month) =>
      format.format(Date.UTC(2000, month)).toLowerCase(),
    );
  });
}

/** Such as `März 2024`, `févr.-24` or `enero de 2024`. */
export function isMonthAndYear(text: string): boolean {
  const word = WORD_AND_YEAR.exec(text)?.[1];
  if (!word) return false;
  names ??= new Set(monthNames().flatMap((name) => [name, name.slice(0, 3), name.slice(0, 4)]));
  return names.has(word.toLowerCase());
}
