/** An address that can be fetched or contacted, spelt so that it can stand in a Markdown link. */
export function absoluteUrl(address: string | undefined, base: string): string | undefined {
  const url = address === undefined ? null : URL.parse(address, base);
  if (!url || !/^(https?|mailto|tel|ftp):$/.test(url.protocol)) return undefined;
  return url.href.replace(/[() ]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

export interface Linking {
  /** The address against which links are resolved. */
  base: string;
  /** The page's own address, without a fragment. A link to a place in it is written as `#fragment`. */
  self?: string | undefined;
  /** Writes a link as its text alone. */
  hasPlainLinks?: boolean | undefined;
}

/** The address to write for a link, if any. */
export function targetOf(
  href: string | undefined,
  { base, self, hasPlainLinks }: Linking,
): string | undefined {
  const url = hasPlainLinks ? undefined : absoluteUrl(href, base);
  return self && url?.startsWith(self) && url[self.length] === '#' ? url.slice(self.length) : url;
}
