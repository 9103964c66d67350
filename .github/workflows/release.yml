name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      CHROME_BIN: google-chrome
      RUSTUP_TOOLCHAIN: "1.96"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: npm test -- --engines
      - name: Build the package and the site's archive
        run: |
          npm pack
          cd dist
          zip --recurse-paths "../minesweeper-site-$GITHUB_REF_NAME.zip" .
      - name: Attach both to a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes minesweeper-wasm-*.tgz minesweeper-site-*.zip
