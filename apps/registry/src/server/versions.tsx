import type { VersionSummary } from '@toolyard/catalog';
import { diffTools, tokensOf } from '@toolyard/manifest';
import type { ReactNode } from 'react';
import { Link } from '../components/link.tsx';
import { catalog } from '../data/catalog.ts';
import { day, number } from '../format.ts';
import { one, type Parameters, serverHref } from '../links.ts';

const CHANGE_STYLES = { added: 'good', removed: 'bad', changed: 'caution' };

interface Props {
  name: string;
  shown: string;
  versions: VersionSummary[];
  parameters: Parameters;
}

export function Versions({ name, shown, versions, parameters }: Props): ReactNode {
  const captured = versions.filter(({ isChecked }) => isChecked).map(({ version }) => version);
  const [from, to] = [parameters.from, parameters.to].map(
    (asked, index) => captured.find((version) => version === one(asked)) ?? captured[1 - index],
  );
  const picker = (key: string, label: string, value: string): ReactNode => (
    <label className="field">
      <span className="label">{label}</span>
      <select name={key} defaultValue={value}>
        {captured.map((version) => (
          <option key={version}>{version}</option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      <section>
        <h2>Versions</h2>
        <ul className="rows versions">
          {versions.map(({ version, status, publishedAt, isLatest, isChecked }) => (
            <li key={version}>
              <Link
                href={serverHref(name, {
                  version: isLatest ? undefined : version,
                  tab: 'versions',
                })}
                aria-current={version === shown || undefined}
              >
                {version}
              </Link>
              {isLatest && <span className="badge makers">Latest</span>}
              {isChecked && <span className="badge good">Checked</span>}
              {status !== 'active' && <span className="badge bad">{status}</span>}
              <span className="type">Listed {day(publishedAt)}</span>
            </li>
          ))}
        </ul>
      </section>
      <section>
        <h2>Changes in its tools</h2>
        {from && to ? (
          <>
            <form className="compare" action={serverHref(name)}>
              <input type="hidden" name="tab" value="versions" />
              {picker('from', 'From', from)}
              {picker('to', 'To', to)}
              <button type="submit" className="button">
                Compare
              </button>
            </form>
            <Changes name={name} from={from} to={to} />
          </>
        ) : (
          <p className="help">
            That takes two checked versions, and this server has{' '}
            {captured.length === 0 ? 'none' : 'one'}.
          </p>
        )}
      </section>
    </>
  );
}

function Changes({ name, from, to }: { name: string; from: string; to: string }): ReactNode {
  const [before, after] = [from, to].map(
    (version) => catalog().listing(name, version)?.capabilities,
  );
  if (!before || !after) return null;
  const order = Object.keys(CHANGE_STYLES);
  const changes = diffTools(before, after).sort(
    (a, b) =>
      order.indexOf(a.change) - order.indexOf(b.change) || b.details.length - a.details.length,
  );
  const [was, is] = [before, after].map(tokensOf);
  return (
    <>
      <p className="help">
        {changes.length === 0
          ? 'No tool changed.'
          : was !== undefined &&
            is !== undefined &&
            `The context cost went from ${number(was)} to ${number(is)} tokens.`}
      </p>
      <ul className="rows" aria-label="Changes">
        {changes.map(({ name: tool, change, details }) => (
          <li key={tool}>
            <code>{tool}</code> <span className={`badge ${CHANGE_STYLES[change]}`}>{change}</span>
            {details.length > 0 && <span className="about">{details.join('; ')}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}
