name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  build:
    needs: checks
    permissions:
      contents: read
      pages: read
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: python -m game build dist/site
      - name: Offer the site as a zip
        uses: actions/upload-artifact@v7
        with:
          name: minesweeper-site
          path: dist/site
          if-no-files-found: error
          include-hidden-files: true # A later build into that folder needs .minesweeper-site.json.
      - id: pages
        uses: actions/configure-pages@v5
      - name: Keep the previous release's folders, for open tabs and cached pages
        run: python -m game.build.previous "$SITE" dist/site
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
