"""Tables' logs in SQLite or PostgreSQL."""
