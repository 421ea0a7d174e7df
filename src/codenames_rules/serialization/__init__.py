"""JSON: the cattrs hooks, saves and schemas."""
