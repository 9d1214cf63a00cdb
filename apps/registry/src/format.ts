export const number = (amount: number): string => amount.toLocaleString('en');

export const count = (amount: number, noun: string): string =>
  `${number(amount)} ${noun}${amount === 1 ? '' : 's'}`;

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

export const day = (date: string): string =>
  Date.parse(date) > 0 ? DAY.format(new Date(date)) : 'Unknown';

export const PACKAGE_TITLES: Record<string, string> = {
  npm: 'npm',
  pypi: 'PyPI',
  oci: 'Docker',
  nuget: 'NuGet',
  mcpb: 'Bundle',
  remote: 'Remote',
};

export const packageTitle = (type: string): string =>
  Object.hasOwn(PACKAGE_TITLES, type) ? (PACKAGE_TITLES[type] as string) : type;
