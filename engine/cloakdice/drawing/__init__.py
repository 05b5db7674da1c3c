"""Functions from data to HTML and SVG, through htpy, which escapes all text."""
