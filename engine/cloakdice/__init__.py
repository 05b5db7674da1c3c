"""Cloak & Dice: one rules engine behind a rulebook you can play."""
