'use client';

import { type ReactNode, startTransition, useActionState, useRef, useState } from 'react';
import { type Control, useEarlyInput } from '../components/early-input.ts';
import { ServerCard } from '../components/server-card.tsx';
import { count } from '../format.ts';
import { InstallPanel } from '../install/install-panel.tsx';
import { type Judgement, judge } from './judge.ts';

const PAUSE_MS = 150;
const MAX_LENGTH = 200_000;

export function Editor({ initial }: { initial: Judgement }): ReactNode {
  const [{ text: judged, problems, preview }, submit] = useActionState(judge, initial);
  // React would put the example back over what was pasted before it arrived.
  const [text, setText] = useState(
    () => globalThis.document?.querySelector<Control>('#manifest')?.value ?? judged,
  );
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const ref = useEarlyInput<HTMLTextAreaElement>(judged, onChange);

  function onChange(input: Control): void {
    setText(input.value);
    clearTimeout(timer.current);
    timer.current = setTimeout(
      () => startTransition(() => submit(new FormData(input.form ?? undefined))),
      PAUSE_MS,
    );
  }

  return (
    <div className="columns">
      <form action={submit} className="field editor">
        <label htmlFor="manifest">server.json</label>
        <textarea
          id="manifest"
          ref={ref}
          name="manifest"
          rows={36}
          maxLength={MAX_LENGTH}
          spellCheck={false}
          value={text}
          onChange={({ target }) => onChange(target)}
          aria-invalid={problems.length > 0}
          aria-describedby="verdict"
        />
        <p className="help">It is checked on this site's server as you type, and is not stored.</p>
        <noscript>
          <button type="submit" className="button">
            Check
          </button>
        </noscript>
      </form>
      <div className="preview">
        <section
          id="verdict"
          aria-live="polite"
          className={`notice ${problems.length > 0 ? 'bad' : 'good'}`}
        >
          <h2>{problems.length > 0 ? count(problems.length, 'problem') : 'It passes'}</h2>
          <ul>
            {problems.map(({ field, message }) => (
              <li key={field + message}>
                {field && <code>{field}</code>} {message}
              </li>
            ))}
          </ul>
        </section>
        {preview && (
          <>
            <div className="cards">
              <ServerCard card={preview.card} level="h2" />
            </div>
            <InstallPanel servers={[preview.installable]} />
          </>
        )}
      </div>
    </div>
  );
}
