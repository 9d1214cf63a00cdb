import { CATEGORIES, type Category, publisherFacts, type ServerJson } from '@toolyard/manifest';

/** The format has no categories, so most listings get theirs from these words. */
const SIGNS: Record<Category, string> = {
  files: 'file ?systems?|files|folders?|director(y|ies)|pdfs?|excel|s3',
  databases:
    'databases?|db|sql|postgres\\w*|mysql|sqlite|mongo\\w*|redis|neo4j|snowflake|duckdb|clickhouse|supabase|bigquery',
  'developer-tools':
    'git|github|gitlab|code|codebase|coding|debug\\w*|repositor\\w+|ide|sdk|ci/cd|lint\\w*|terminal|xcode|npm',
  web: 'web search|search engine|scrap\\w+|crawl\\w*|fetch|web ?pages?|seo|rss|news',
  browser: 'browsers?|playwright|puppeteer|selenium|chrome|screenshots?',
  docs: 'docs|documentation|wiki\\w*|knowledge base|papers|arxiv|pubmed',
  cloud:
    'cloud|deploy\\w*|kubernetes|k8s|docker|aws|azure|gcp|terraform|hosting|dns|infrastructure',
  monitoring:
    'monitor\\w*|observability|logs|metrics|traces|alerts|incidents?|prometheus|grafana|sentry',
  security: 'security|vulnerab\\w+|threats?|cve|malware|pentest\\w*|compliance',
  productivity:
    'tasks?|todo|notes?|calendars?|notion|jira|linear|trello|obsidian|crm|project management|spreadsheets?',
  communication:
    'e-?mails?|gmail|slack|discord|sms|whatsapp|telegram|messag\\w+|phone|twitter|reddit|social',
  finance:
    'financ\\w+|payments?|stocks?|crypto\\w*|trading|invoic\\w+|bank\\w*|blockchain|e-?commerce|shop\\w*|billing',
  analytics: 'analytics|datasets?|statistic\\w*|charts?|dashboards?|visuali[sz]\\w+',
  ai: 'memory|embeddings?|rag|vector|openai|gemini|hugging ?face|reasoning|prompts',
  media: 'images?|videos?|audio|music|figma|design|youtube|speech|diagrams?|3d',
  places: 'maps?|weather|travel|flights?|hotels?|geo\\w+|transit',
  examples: 'hello world|demo|example|sample',
};
const PATTERNS = Object.entries(SIGNS).map(
  ([category, words]) => [category as Category, new RegExp(`\\b(${words})\\b`, 'i')] as const,
);

export function categoriesOf(server: ServerJson): Category[] {
  const named = publisherFacts(server).categories.filter((name) => Object.hasOwn(CATEGORIES, name));
  if (named.length > 0) return named as Category[];
  const text =
    `${server.name.split('/')[1]} ${server.title ?? ''} ${server.description}`.replaceAll('_', ' ');
  return PATTERNS.filter(([, pattern]) => pattern.test(text)).map(([category]) => category);
}
