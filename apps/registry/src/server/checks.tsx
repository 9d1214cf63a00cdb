import type { Listing } from '@toolyard/catalog';
import { type groupFindings, publisherFacts } from '@toolyard/manifest';
import type { ReactNode } from 'react';
import { count } from '../format.ts';
import { NotStarted } from './not-started.tsx';

const KINDS = {
  hidden: 'Hidden text',
  instruction: 'Instruction',
  schema: 'Schema',
  style: 'Style',
};

/** What was seen, apart from what the publisher says. */
export function Checks({
  listing,
  findings,
}: {
  listing: Listing;
  findings: ReturnType<typeof groupFindings>;
}): ReactNode {
  const { server, lastChecked, isMakers, isProven } = listing;
  const capabilities = listing.capabilities ?? lastChecked?.capabilities;
  const { captureArgs } = publisherFacts(server);
  const namespace = <code>{server.name.split('/')[0]}</code>;
  const mark = (state: 'pass' | 'fail' | 'claim', text: ReactNode, key?: string): ReactNode => (
    <li key={key} className={state}>
      <span className="hidden">{{ pass: 'Passed: ', fail: 'Failed: ', claim: '' }[state]}</span>
      {text}
    </li>
  );
  return (
    <>
      {!listing.capabilities && <NotStarted listing={listing} />}
      {capabilities && (
        <section>
          <h2>Findings</h2>
          {findings.length === 0 && (
            <p className="help">
              None: no hidden characters, no instructions to the model, and no schema that a known
              client rejects.
            </p>
          )}
          <div className="rows">
            {findings.map(({ kind, problem, tools }) => (
              <details key={problem} className="tool" open={kind !== 'schema'}>
                <summary>
                  <span className={`badge ${kind === 'schema' ? 'caution' : 'bad'}`}>
                    {KINDS[kind]}
                  </span>{' '}
                  {problem}
                  <span className="type">{count(tools.length, 'tool')}</span>
                </summary>
                <p className="names">
                  {tools.map((tool) => (
                    <code key={tool}>{tool}</code>
                  ))}
                </p>
              </details>
            ))}
          </div>
        </section>
      )}
      {(capabilities || isProven || isMakers) && (
        <section>
          <h2>What was checked{lastChecked && `, at version ${lastChecked.version}`}</h2>
          <ul className="verdicts">
            {isProven && mark('pass', <>Its publisher holds {namespace}</>)}
            {isMakers &&
              mark(
                'pass',
                'A maintainer confirmed that this publisher makes the product that it serves',
              )}
            {capabilities &&
              mark(
                'pass',
                <>
                  Starts
                  {captureArgs && (
                    <>
                      {' '}
                      with <code>{captureArgs.join(' ')}</code>
                    </>
                  )}
                  , speaks protocol {capabilities.protocolVersion} and lists{' '}
                  {count(capabilities.tools.length, 'tool')}
                </>,
              )}
            {Object.entries(capabilities?.checks ?? {}).map(([name, hasPassed]) =>
              mark(
                hasPassed ? 'pass' : 'fail',
                name.replace(/^./, (letter) => letter.toUpperCase()),
                name,
              ),
            )}
          </ul>
        </section>
      )}
      <section>
        <h2>What is only claimed</h2>
        <ul className="verdicts">
          {!isMakers &&
            mark(
              'claim',
              <>
                That it comes from the server's maker. A name under {namespace} does not show that
              </>,
            )}
          {!listing.capabilities && mark('claim', 'That this version starts or answers at all')}
          {mark(
            'claim',
            'Its description, licence and links, and that the linked source is what runs',
          )}
          {capabilities &&
            mark(
              'claim',
              "Whether each tool reads, writes or destroys. Those are the server's own hints, and no tool was called",
            )}
        </ul>
      </section>
    </>
  );
}
