"""Games that could lie behind a view."""
