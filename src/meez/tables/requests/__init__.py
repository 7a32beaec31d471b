"""What people ask of a table. Each function takes a table, and gives log entries or refuses."""
