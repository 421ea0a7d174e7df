"""The built-in ways to play, which meet the engine only through the public contract."""
