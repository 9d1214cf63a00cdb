const DATE = '2026-01-01T00:00:00.000Z';

export const serverOf = (name, description = 'Does things', more = {}) => ({
  name,
  description,
  version: '1.0.0',
  remotes: [{ type: 'streamable-http', url: 'https://a.example/mcp' }],
  ...more,
});

export const listingOf = (server, more = {}) => ({
  server,
  source: 'own',
  isMakers: false,
  status: 'active',
  publishedAt: DATE,
  updatedAt: DATE,
  ...more,
});

/** As the API gives it. */
export const entryOf = (server, meta = {}) => ({
  server,
  _meta: {
    'io.modelcontextprotocol.registry/official': { status: 'active', publishedAt: DATE, ...meta },
  },
});
