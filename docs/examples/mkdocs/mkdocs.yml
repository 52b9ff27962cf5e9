site_name: Puzzles
theme:
  name: mkdocs
  highlightjs: false
extra_javascript:
  - topple.js
