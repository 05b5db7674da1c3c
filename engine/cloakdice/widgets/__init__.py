"""Widgets: functions from state to HTML and SVG. The build calls them for first frames, the worker for the rest."""
