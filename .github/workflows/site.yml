name: Site

on:
  workflow_run:
    workflows: [Checks]
    branches: [main]
    types: [completed]

permissions:
  contents: read
  id-token: write
  pages: write

concurrency: pages

jobs:
  publish:
    # A fork's pull request can come from a branch named main too.
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - run: cargo xtask site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4
