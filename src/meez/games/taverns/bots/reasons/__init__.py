"""The words of a hint. Each reason speaks for the move advised, and for no other."""
