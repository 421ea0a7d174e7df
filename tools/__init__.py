"""Programs that build and measure the library. None of them ships."""
