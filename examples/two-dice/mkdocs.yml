site_name: Two-dice chess
use_directory_urls: false # so that links work from disk
theme:
  name: material
  font: false # no request leaves the site
plugins:
  - search
  - dicechess:
      studio: false # true publishes the studio too, and needs npm
