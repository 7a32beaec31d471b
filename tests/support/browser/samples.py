"""Parts of the server's replies that are slow or uncertain to bring about."""

MISTAKE = {
    "index": 2,
    "move": {"type": "pass"},
    "better": {"type": "inspect"},
    "move_text": "Pass",
    "better_text": "Inspect",
    "cost": 0.25,
    "margin": 0.04,
}
