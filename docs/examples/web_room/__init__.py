"""A web room for Codenames. Start it with ``python -m docs.examples.web_room``."""
