"""The build of the English lexicon, which gives the same bytes on every Python.

1. Vocabulary: SCOWL to level 70, level 80 where CMUdict has the word too, and WordNet.
2. Stated links: WordNet's irregular forms and derivations, regional and accented spellings, and
   the parts of names such as iPhone.
3. Proposed links: affix and splitting rules propose parents, which ``evidence.py`` scores. Four
   points make a sure link, and three a loose one.
4. Corrections replace all of a word's parents.
5. Sound-alikes share a pronunciation.

``clues/english/lexicon.py`` describes the file. ``--check`` also accepts the same text packed by
another zlib.
"""
