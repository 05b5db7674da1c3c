"""Builds the static site. Nothing here is sent to the browser."""
