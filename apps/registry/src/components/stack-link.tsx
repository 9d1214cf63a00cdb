'use client';

import Link from 'next/link';
import { type ReactNode, useEffect } from 'react';
import { href } from '../links.ts';
import { store, useStored } from './stored.ts';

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
  const names = useStored('stack')?.split(' ') ?? [];
  return (
    <Link
      prefetch={false}
      className={className}
      href={href('/stack', { s: [...new Set([...names, add ?? ''])] })}
    >
      {children}
    </Link>
  );
}

export function RememberStack({ names }: { names: string }): null {
  useEffect(() => store('stack', names), [names]);
  return null;
}
