# Publishes the browser build of each release to GitHub Pages. docs/browser.md has the settings.
name: Pages

on:
  release:
    types: [released]
  workflow_dispatch:

concurrency: pages

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions: { contents: read, pages: read }
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/web --build
        env:
          LIGHTS_OUT_ADDRESS: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v4
        with: { path: target/web }

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions: { pages: write, id-token: write }
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v4
