"""People at the table: who sits where, what they have seen, and their score."""
