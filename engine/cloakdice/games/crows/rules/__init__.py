"""The rules, by topic. Each step and action is named as the rulebook names it."""
