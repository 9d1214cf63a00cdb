import type { Results } from '@toolyard/catalog';
import type { ReactNode } from 'react';

export type Notes = Pick<Results, 'correction' | 'caveats'>;

interface Props {
  asked: string;
  notes: Notes;
}

/** How the results differ from what was asked for. */
export function SearchNotes({ asked, notes: { correction, caveats } }: Props): ReactNode {
  return (
    <>
      {correction && (
        <p className="correction">
          Showing results for <strong>{correction}</strong>, in place of “{asked.slice(0, 80)}”.
        </p>
      )}
      {caveats.map((caveat) => (
        <p key={caveat} className="correction">
          {caveat}
        </p>
      ))}
    </>
  );
}
