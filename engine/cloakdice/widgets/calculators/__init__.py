"""Calculators: their input, its place in the address, and the sheets that are kept."""
