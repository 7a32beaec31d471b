"""Parts of the server's replies that are slow or uncertain to bring about."""

MISTAKE = {"index": 2, "move_text": "Pass", "better_text": "Inspect", "cost": 0.25, "margin": 0.04}
