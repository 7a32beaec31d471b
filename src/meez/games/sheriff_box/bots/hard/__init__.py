"""The strongest bot: it learns each opponent's habits, and plays for the chance of winning."""
