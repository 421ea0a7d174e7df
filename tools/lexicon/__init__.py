"""Builds the English lexicon. docs/lexicon.md describes the steps."""
