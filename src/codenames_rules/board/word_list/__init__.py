"""Reading a word list as people save it, and refusing to guess where it is ambiguous."""
