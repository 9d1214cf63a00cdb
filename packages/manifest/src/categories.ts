/** The categories that a listing may name, with their titles. */
export const CATEGORIES = {
  files: 'Files',
  databases: 'Databases',
  'developer-tools': 'Developer tools',
  web: 'Web and search',
  browser: 'Browser automation',
  docs: 'Documentation',
  cloud: 'Cloud and deployment',
  monitoring: 'Monitoring',
  security: 'Security',
  productivity: 'Productivity',
  communication: 'Communication',
  finance: 'Finance and commerce',
  analytics: 'Data and analytics',
  ai: 'Models and memory',
  media: 'Design and media',
  places: 'Maps, travel and weather',
  examples: 'Examples',
} as const;

export type Category = keyof typeof CATEGORIES;
