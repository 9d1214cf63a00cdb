name: Release

on:
  push:
    branches: [main]

permissions: {}

concurrency: release

jobs:
  release:
    # An owner turns this on, after the steps of docs/releasing.md.
    if: vars.RELEASES == 'on'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global pnpm@12 && pnpm install --frozen-lockfile
      - name: Use npm's token, until each package has a trusted publisher
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          [ -z "$NPM_TOKEN" ] || npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"

      - name: Open the version pull request, or publish what it merged
        id: changesets
        uses: changesets/action@v2
        with:
          version-script: pnpm release:version
          publish-script: pnpm release:publish
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PNPM_CONFIG_PROVENANCE: "true"

      - name: Attach the bundles for Claude Desktop, and list the servers
        if: steps.changesets.outputs.published == 'true' || github.run_attempt != '1'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          pnpm mcpb
          for bundle in servers/*/*.mcpb; do
            gh release upload --clobber "$(jq -r '.name + "@" + .version' "$(dirname "$bundle")/package.json")" "$bundle"
          done
          gh release download --repo modelcontextprotocol/registry --pattern 'mcp-publisher_linux_amd64.tar.gz' --output - | tar -xz -C "$RUNNER_TEMP" mcp-publisher
          export PATH="$RUNNER_TEMP:$PATH"
          mcp-publisher login github-oidc
          pnpm release:listings
