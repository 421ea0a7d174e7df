"""Sentences, text and SVG. Nothing here knows a variant."""
