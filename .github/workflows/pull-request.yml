name: Pull request

# Never pull_request_target: contributed code runs here, with no secrets and a token that only reads.
on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - uses: ./.github/actions/sandbox
      - run: npx -y pnpm@12 test
      - run: npx -y pnpm@12 test:release

  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npx -y pnpm@12 test:portable
      - if: ${{ !cancelled() && runner.os == 'Windows' }}
        run: npx -y pnpm@12 test:windows

  listings:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: ./.github/actions/sandbox
      - run: npx -y pnpm@12 build:commands
      - name: Check the changed listings, and write a review
        shell: bash
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
          # Only those who may push can open a pull request from a branch of this repository.
          FROM_HERE: ${{ github.event.pull_request.head.repo.full_name == github.repository && 'yes' || '' }}
        run: node packages/cli/dist/bin.cjs check --run --base "$BASE" ${FROM_HERE:+--maintainer} | tee "$GITHUB_STEP_SUMMARY"
      - name: A committed capture must be what the server gives
        run: git diff --exit-code
