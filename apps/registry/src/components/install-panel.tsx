'use client';

import { type ReactNode, useId, useRef, useState } from 'react';

interface Props {
  name: string;
  script: string;
  /** The server's positional argument, if it has one. */
  operand: { name: string; description: string } | undefined;
}

export function InstallPanel({ name, script, operand }: Props): ReactNode {
  const id = useId();
  const code = useRef<HTMLPreElement>(null);
  const [typed, setTyped] = useState('');
  const [status, setStatus] = useState('');

  // Windows puts quotes around a copied path.
  const operands = typed
    .split('\n')
    .map((line) => line.trim().replace(/^"(.*)"$/, '$1'))
    .filter(Boolean);
  const entry = { command: 'node', args: [script, ...operands] };
  const snippet = JSON.stringify({ mcpServers: { [name]: entry } }, null, 2);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      setStatus('Copied');
    } catch {
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setStatus('Selected: press Ctrl+C or ⌘C');
    }
  }

  return (
    <section className="install" aria-labelledby={`${id}-title`}>
      <h2 id={`${id}-title`}>Install</h2>
      {operand && (
        <>
          <label htmlFor={id}>{operand.name}</label>
          <textarea
            id={id}
            aria-describedby={`${id}-help`}
            rows={2}
            spellCheck={false}
            placeholder="Full paths, one per line"
            value={typed}
            onChange={(event) => {
              setTyped(event.target.value);
              setStatus('');
            }}
          />
          <p id={`${id}-help`}>{operand.description}.</p>
        </>
      )}
      <pre ref={code}>{snippet}</pre>
      <button type="button" onClick={copy}>
        Copy
      </button>
      <output>{status}</output>
      <p>
        Runs this checkout's build. Paste it into <code>.mcp.json</code> for Claude Code,{' '}
        <code>.cursor/mcp.json</code> for Cursor, or <code>claude_desktop_config.json</code> for
        Claude Desktop.
      </p>
    </section>
  );
}
