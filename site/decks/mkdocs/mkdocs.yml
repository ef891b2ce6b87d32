# In this folder, copy goldspan.js into docs/ and run `mkdocs serve`.
site_name: Shortest paths
extra_javascript: [goldspan.js]
theme:
  name: mkdocs
  # The theme's default fetches its highlighter from the web.
  highlightjs: false
