"""A table as immutable values, and how each log entry changes one. Nothing here waits."""
