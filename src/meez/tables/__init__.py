"""Tables: seats, decisions, timers, bots and storage. Nothing here knows HTTP."""
