# npm trusts this file by its name. If you rename it, change each package's trusted publisher.
name: Release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency: release

jobs:
  npm:
    # An owner turns this on, after the steps of docs/releasing.md.
    if: vars.RELEASES == 'on' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      pull-requests: write
      # pnpm trades this identity for a short-lived npm token, so no token is stored.
      id-token: write
    outputs:
      published: ${{ steps.changesets.outputs.published }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global pnpm@12 && pnpm install --frozen-lockfile
      - name: Open the version pull request, or publish what it merged
        id: changesets
        uses: changesets/action@v2
        with:
          github-token: ${{ github.token }}
          version-script: pnpm release:version
          publish-script: pnpm release:publish
        env:
          PNPM_CONFIG_PROVENANCE: "true"

  bundles:
    needs: npm
    if: needs.npm.outputs.published == 'true' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global pnpm@12 && pnpm install --frozen-lockfile && pnpm mcpb
      - name: Attach each bundle for Claude Desktop to its release, unless it has one
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          for bundle in servers/*/*.mcpb; do
            tag=$(jq -r '.name + "@" + .version' "$(dirname "$bundle")/package.json")
            # A version that was published by hand has no release.
            assets=$(gh release view "$tag" --json assets --jq '.assets[].name') ||
              gh release create "$tag" --target "$GITHUB_SHA" --title "$tag" --notes ''
            grep -qxF "$(basename "$bundle")" <<< "$assets" || gh release upload "$tag" "$bundle"
          done

  listings:
    needs: npm
    if: needs.npm.outputs.published == 'true' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    # Most of it is the wait for npm to show the new versions.
    timeout-minutes: 60
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global pnpm@12 && pnpm install --frozen-lockfile
      - name: Install mcp-publisher
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download --repo modelcontextprotocol/registry --pattern 'mcp-publisher_linux_amd64.tar.gz' --output - | tar -xz -C "$RUNNER_TEMP" mcp-publisher
          echo "$RUNNER_TEMP" >> "$GITHUB_PATH"
      - run: pnpm release:listings
