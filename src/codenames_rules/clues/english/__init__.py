"""English: a lexicon of words and their parents, and the checks that read it."""
