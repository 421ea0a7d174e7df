"""What people type or save: clues, actions and word lists."""
