"""Tables in use, on the event loop: changing them, their bots and timers, and who is there."""
