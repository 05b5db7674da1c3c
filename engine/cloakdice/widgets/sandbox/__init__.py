"""The sandbox: lay out any position, and ask the rules about it."""
