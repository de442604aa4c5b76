# What the manual's site and every catalog built by `dicechess build` have in common.
site_description: The rules of Dice Chess as positions that can be looked at and checked.
copyright: Chess pieces © Colin M.L. Burnett, under the BSD licence. The notice is at the end of the rules page.
use_directory_urls: false # so that links work from disk

theme:
  name: material
  variant: classic # Zensical's name for this look
  font: false # no request leaves the site; for the same reason there is no repo_url
  features:
    - content.code.copy
    - navigation.tabs
    - navigation.tabs.sticky
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-night
        name: Switch to dark mode
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-sunny
        name: Switch to light mode

# Leave pymdownx.snippets off: it expands inside raw HTML, where users' text is.
markdown_extensions:
  - attr_list
  - pymdownx.superfences
  - tables
  - toc:
      permalink: true
      permalink_title: Link to this section

validation:
  nav:
    omitted_files: ignore # listings are reached from the catalog's front page
