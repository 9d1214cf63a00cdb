export type Parameters = Record<string, string | string[] | undefined>;

export interface PageProps<Path = object> {
  params: Promise<Path>;
  searchParams: Promise<Parameters>;
}

export const all = (value: Parameters[string]): string[] => [value ?? []].flat();
export const one = (value: Parameters[string]): string | undefined => all(value)[0] || undefined;

/** A path with its parameters, less those that are empty. */
export function href(path: string, parameters: Parameters = {}): string {
  const pairs = Object.entries(parameters).flatMap(([key, values]) =>
    all(values)
      .filter(Boolean)
      .map((value) => [key, value]),
  );
  return pairs.length > 0
    ? `${path}?${new URLSearchParams(pairs).toString().replaceAll('%2F', '/')}`
    : path;
}

export const serverHref = (name: string, parameters?: Parameters): string =>
  href(`/servers/${name}`, parameters);

/** A stranger's address, if it is one that a link may have. */
export const webAddress = (url: string | undefined): string | undefined =>
  /^https?:\/\//i.test(url ?? '') ? url : undefined;
