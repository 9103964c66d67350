name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      # The runner also has a Chromium, but its chromedriver matches Chrome.
      CHROME_BIN: google-chrome
      # A fixed version, so that a new clippy lint cannot fail an unrelated change.
      RUSTUP_TOOLCHAIN: "1.96"
      # For the picture that chats show beside a link.
      SITE: ${{ vars.SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/minesweeper-tools
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup/toolchain.js') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - name: Test in Chrome, Firefox and WebKit
        run: npm test -- --engines
      - run: npm run lint
      - name: Keep the screenshots of failed tests
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist

  oldest-rust:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      CHROME_BIN: google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - name: Install the Rust that Cargo.toml states as the minimum
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          echo "RUSTUP_TOOLCHAIN=$version" >> "$GITHUB_ENV"
      - run: npm test -- --engines

  publish:
    needs: [check, oldest-rust]
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: dist
      - id: pages
        uses: actions/configure-pages@v5
      - name: Keep the files that open pages may still ask for
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: node scripts/keep-published.js "$SITE"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
