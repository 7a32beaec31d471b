"""The workshop's work: checking a draft, testing it with bots, printing it and scoring by it."""
