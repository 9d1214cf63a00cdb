import { combine, type Setup, type Target } from '@toolyard/clients';
import type { ReactNode } from 'react';
import { Copyable } from '../components/copyable.tsx';

/** What to click, run or paste. */
export function Result({
  setups,
  target: { client, os },
}: {
  setups: Setup[];
  target: Target;
}): ReactNode {
  const configured = setups.filter(({ config }) => config);
  const [first] = configured;
  const bundles = setups.filter(({ config }) => !config);
  const missing = [...new Set(setups.flatMap((setup) => setup.missing))];
  // Several servers are one paste, and would be several commands.
  const only = configured.length === 1 ? first : undefined;
  const shell = os === 'windows' ? 'PowerShell' : 'a terminal';
  return (
    <div className="result">
      {missing.length > 0 && <p className="notice">Fill in {missing.join(', ')} to finish.</p>}
      {bundles.map(({ link }) => (
        <a key={link} className="button primary" href={link} rel="nofollow noreferrer">
          Download the bundle
        </a>
      ))}
      {only?.link && (
        <a className="button primary" href={only.link} rel="noreferrer">
          Add to {client.title}
        </a>
      )}
      {setups.map(
        ({ start }) =>
          start && (
            <Copyable
              key={start}
              label="Start command"
              caption="First start the server, and leave it running"
              text={start}
            />
          ),
      )}
      {only?.command && (
        <Copyable label="Command" caption={`Run in ${shell}`} text={only.command} />
      )}
      {first && (
        <Copyable
          label="Config"
          caption={
            <>
              {only?.command ? 'Or add' : 'Add'} to{' '}
              {first.file ? <code>{first.file}</code> : client.screen}
            </>
          }
          text={combine(configured, client)}
        />
      )}
      <ul className="notes">
        {[...new Set(setups.flatMap(({ notes }) => notes))].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </div>
  );
}
