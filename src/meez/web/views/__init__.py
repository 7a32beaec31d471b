"""What clients are sent: a table, its log, lessons, replays and the list of games."""
