'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { type ReactNode, useLayoutEffect } from 'react';
import { href } from '../links.ts';
import { recall, store, useStored } from './stored.ts';

/** Leads to the stack that this browser last looked at, with one more server if given. */
export function StackLink({
  add,
  className,
  children,
}: {
  add?: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const stored = useStored('stack');
  // Until its scripts have run, a page does not know the stack, and leaves that to the next one.
  const target = stored === null ? href('/stack', { s: add, resume: '1' }) : joined(stored, add);
  return (
    <Link prefetch={false} className={className} href={target}>
      {children}
    </Link>
  );
}

export function RememberStack({ names, resumes }: { names: string; resumes: boolean }): null {
  const router = useRouter();
  // Before the paint, so that a stack that was seen is remembered, however soon one leaves.
  useLayoutEffect(() => {
    const stored = resumes && recall('stack');
    if (stored) router.replace(joined(stored, names));
    else store('stack', names);
  }, [names, resumes, router]);
  return null;
}

const joined = (stored: string, added = ''): string =>
  href('/stack', { s: [...new Set(`${stored} ${added}`.split(' '))] });
