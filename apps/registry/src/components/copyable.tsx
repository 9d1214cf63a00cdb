'use client';

import { type ReactNode, useRef, useState } from 'react';

interface Props {
  label: string;
  /** Shown above the text, in place of the label. */
  caption?: ReactNode;
  text: string;
}

export function Copyable({ label, caption, text }: Props): ReactNode {
  const code = useRef<HTMLPreElement>(null);
  const [done, setDone] = useState({ text: '', status: '' });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setDone({ text, status: 'Copied' });
    } catch {
      // A page that is not on https has no clipboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setDone({ text, status: 'Press Ctrl+C or ⌘C' });
    }
  }

  return (
    <figure className="copyable" aria-label={label}>
      <figcaption>
        <span>{caption ?? label}</span>
        <output>{done.text === text && done.status}</output>
        <button type="button" onClick={copy} aria-label={`Copy ${label.toLowerCase()}`}>
          Copy
        </button>
      </figcaption>
      <pre ref={code} className={text.includes('\n') ? 'indented' : undefined}>
        {text}
      </pre>
    </figure>
  );
}
