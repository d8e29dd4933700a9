site_name: bh2045
site_description: An unofficial rules engine for the card game Baseball Highlights 2045
use_directory_urls: false # So that the built pages can be read from disk.

theme:
  name: readthedocs
  highlightjs: false # Pygments does it at build time.
  navigation_depth: 3

nav:
  - Home: index.md
  - The game:
      - Playing in the browser: table.md
      - Playing in the terminal: playing.md
      - Playing with real cards: real-cards.md
      - Rules and rulings: rules.md
      - Modes and options: options.md
      - Cards: cards.md
  - Tools:
      - Installing: installing.md
      - Command line: command-line.md
      - Running the server: serving.md
      - Balance lab: lab.md
  - Building on it:
      - Embedding: embedding.md
      - File formats: formats.md
      - Bots and advice: bots.md
      - Adapters and trained policies: adapters.md
      - Performance: performance.md
      - Verbs and public names: api.md
  - Changing the game:
      - House rules: house-rules.md
      - Hooks: hooks.md
      - Verification: verification.md
  - Contributing:
      - Making a change: contributing.md
      - Architecture: architecture.md
      - The bots and the lab: contributing-toolkit.md

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - admonition
  - pymdownx.highlight:
      noclasses: true
  - pymdownx.superfences
  - toc:
      permalink: true

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src, toolkit/src, plugins/coaches/src, plugins/ballparks/src]
          options:
            docstring_style: google
            docstring_section_style: list
            filters: public
            heading_level: 3
            members_order: source
            separate_signature: true
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            summary: { classes: true, functions: true }
