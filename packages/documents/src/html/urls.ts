/** An address that can be fetched or contacted, spelt so that it can stand in a Markdown link. */
export function absoluteUrl(address: string | undefined, base: string): string | undefined {
  const url = address === undefined ? null : URL.parse(address, base);
  if (!url || !/^(https?|mailto|tel|ftp):$/.test(url.protocol)) return undefined;
  return url.href.replace(/[() ]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}
