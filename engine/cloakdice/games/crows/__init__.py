"""Creed Versus Crows, an expansion of Assassin's Creed: Brotherhood of Venice (Triton Noir)."""
