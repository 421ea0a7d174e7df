"""Seats, actions, events, games and views. The engine knows no variant."""
