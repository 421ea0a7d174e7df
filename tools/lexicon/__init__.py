"""Builds the English lexicon. docs/contributing.md describes the steps."""
