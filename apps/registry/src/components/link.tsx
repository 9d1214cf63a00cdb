import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** Pages are rendered for each request, so fetching every link in sight would only load the server. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}

/** A link to a stranger's site. */
export function Outlink({
  href,
  children,
}: {
  href: string | undefined;
  children: ReactNode;
}): ReactNode {
  if (!href) return children;
  return (
    <a href={href} rel="nofollow ugc noopener noreferrer">
      {children}
    </a>
  );
}
