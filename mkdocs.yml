INHERIT: docgen/dicechess_docgen/templates/theme.yml

site_name: Dice Chess Studio
# Where the site will be published. The 404 page needs it to work under a sub-path.
site_url: !ENV [SITE_URL, null]

nav:
  - Home: index.md
  - Rules: catalog/rules.md
  - Catalog: catalog/index.md
  - Manual:
      - Installing: installing.md
      - Authoring and vetting: authoring.md
      - Writing a rulebook: rulebook.md
      - The studio in a browser: browser-studio.md
      - Disputes: disputes.md
      - Merging: merging.md
      - Importing games: importing-games.md
      - Building a catalog: building-a-catalog.md
      - In your own site: your-own-site.md
      - Testing your engine: testing-your-engine.md
      - Finding a perft bug: debugging-perft.md
      - The engine protocol: protocol.md
      - House rules: house-rules.md
      - Faults: faults.md
      - pytest: pytest.md
      - Scenario format: scenario-format.md
      - Command line: command-line.md
      - Python API: python-api.md
      - Bots: bots.md
      - Classical chess: classical-chess.md
      - Architecture: architecture.md
      - Performance: performance.md
      - Every classical call, timed: classical-speed.md
      - Limits: limits.md
      - Glossary: glossary.md

plugins:
  - search
  - dicechess:
      coverage: true
      studio: !ENV [SITE_STUDIO, false]

theme:
  logo: catalog/static/logo.svg
  favicon: catalog/static/logo.svg
extra_css:
  - catalog/static/theme.css
