# Build with `python3 build.py`, which adds the menu, the Markdown extension and the browser's files to this.
site_name: Cloak & Dice
site_description: A rulebook you can play.
site_dir: dist
copyright: >-
  An unofficial site, not endorsed by the games' makers. The games and their names belong to their owners.
  Icons from game-icons.net, CC BY 3.0.

exclude_docs: |
  /manual/example/
  /assets/screenshot.png
  *.toml

theme:
  name: material
  custom_dir: site/overrides
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - navigation.tabs
    - navigation.sections
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

# The site has its own search box, so the default plugin is left out.
plugins: []

markdown_extensions:
  - attr_list
  - def_list
  - md_in_html
  - tables
  - smarty
  - pymdownx.superfences
  - pymdownx.snippets: { check_paths: true }
  - toc: { permalink: "§", permalink_title: Permanent link }

validation:
  links: { absolute_links: relative_to_docs, anchors: warn, unrecognized_links: warn }

extra:
  generator: false
