import tls from 'node:tls';

/** Newer than the oldest Node that the server runs on. */
interface Stores {
  getCACertificates(store: 'default' | 'system'): string[];
  setDefaultCACertificates?(certificates: string[]): void;
}

let isDone = false;

/** Trusts the system's authorities beside Node's own, since a company's proxy signs with one of those. */
export function trustSystemAuthorities(): void {
  const stores = tls as unknown as Stores;
  if (isDone) return;
  isDone = true;
  stores.setDefaultCACertificates?.([
    ...stores.getCACertificates('default'),
    ...stores.getCACertificates('system'),
  ]);
}
