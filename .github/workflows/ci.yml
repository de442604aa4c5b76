name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu ships Chromium only as a snap. ESLint needs Node 20.19.
    container:
      image: python:3.11-trixie
      options: --init
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
        env:
          SITE_URL: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # Untested until it has run, so the site does not wait for it.
  windows:
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -c constraints.txt . pytest
      - run: dicechess check
      - run: dicechess check --engine "dicechess engine"
      - run: dicechess check --uci "python benchmarks\buggy_chess.py none"
      - run: dicechess check --perft-script "python benchmarks\buggy_chess.py none"
      - run: dicechess hunt --uci "python benchmarks\buggy_chess.py none" --out found.json
      - run: pytest --dicechess-engine "dicechess engine"
        working-directory: ${{ runner.temp }}

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
