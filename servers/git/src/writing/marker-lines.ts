interface File {
  name: string;
  content: string;
  hadConflict: boolean;
  /** The length of a marker, where `.gitattributes` changes it. */
  size?: number | undefined;
}

interface Marker {
  number: number;
  text: string;
  /** The line with those above and below it. */
  setting: string;
  /** It underlines a title, as in Markdown and reStructuredText. */
  isUnderline: boolean;
  isInExample: boolean;
}

const DOCUMENT = /\.(md|mdx|markdown|rst|adoc|asciidoc|org|html?)$/i;
const EXAMPLE_EDGE = /^\s*(```|~~~|----$|\.\.\.\.$|#\+(begin|end)_)|<\/?pre\b/i;

/**
 * The numbers of the lines that a conflict left behind. Lines that the file's committed `versions`
 * have, or that stand alike in `others`, are none. In a file that had a conflict any other marker
 * counts. Elsewhere it takes a whole conflict, outside the examples of a document.
 */
export function leftoverMarkers(file: File, versions: string[], others: string[] = []): number[] {
  const markersOf = (content: string): Marker[] => findMarkers({ ...file, content });
  const markers = markersOf(file.content);
  const committed = versions.map(markersOf);
  const settings = new Set(
    [...committed, ...others.map(markersOf)].flat().map(({ setting }) => setting),
  );
  const [counts, committedCounts] = [countsOf(markers), committed.map(countsOf)];
  const fresh = markers.filter(
    ({ text, setting }) =>
      !settings.has(setting) &&
      committedCounts.every((before) => (before.get(text) ?? 0) < (counts.get(text) ?? 0)),
  );
  const left = file.hadConflict
    ? fresh.filter((marker, at) => !marker.isUnderline || isInsideConflict(fresh, at))
    : wholeConflicts(
        markers.filter(({ isInExample }) => !isInExample),
        new Set(fresh),
      );
  return left.map(({ number }) => number);
}

function findMarkers({ name, content, size = 7 }: File): Marker[] {
  const shape = new RegExp(`^(?:([<|>])\\1{${size - 1}}(?: |$)|={${size}}$)`);
  const isDocument = DOCUMENT.test(name);
  const lines = content.split(/\r?\n/);
  const markers: Marker[] = [];
  let isInExample = false;
  lines.forEach((text, at) => {
    if (isDocument && EXAMPLE_EDGE.test(text) && !/<pre\b.*<\/pre>/i.test(text))
      isInExample = !isInExample;
    if (!shape.test(text)) return;
    const above = lines[at - 1] ?? '';
    const isUnderline = isDocument && text[0] === '=' && above !== '' && above.length <= size;
    const setting = [above, text, lines[at + 1]].join('\n');
    markers.push({ number: at + 1, text, setting, isUnderline, isInExample });
  });
  return markers;
}

function countsOf(markers: Marker[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { text } of markers) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

function isInsideConflict(markers: Marker[], at: number): boolean {
  return /^[<|]/.test(markers[at - 1]?.text ?? '') || /^>/.test(markers[at + 1]?.text ?? '');
}

/** The markers of each run from `<` over `=` to `>` whose start or end is fresh. */
function wholeConflicts(markers: Marker[], fresh: Set<Marker>): Marker[] {
  const kinds = markers.map(({ text }) => text[0]).join('');
  return [...kinds.matchAll(/<\|?=[=|]*>/g)]
    .map(({ 0: run, index }) => markers.slice(index, index + run.length))
    .filter((run) => run.some((marker) => marker.text[0] !== '=' && fresh.has(marker)))
    .flat();
}
