"""Rules files: their fields and limits, reading them, and writing them."""
