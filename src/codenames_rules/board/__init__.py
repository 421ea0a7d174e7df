"""Grids, keys, decks and boards, and their seeded generators."""
