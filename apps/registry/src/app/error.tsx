'use client';

import type { ReactNode } from 'react';

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <div className="empty whole">
      <title>Something went wrong · Toolyard</title>
      <h1>This page could not be shown</h1>
      <p>
        The fault is on our side.
        {error.digest && (
          <>
            {' '}
            The site's log has it under <code>{error.digest}</code>.
          </>
        )}
      </p>
      <button type="button" className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </div>
  );
}
