"""What the tutorial's Sheriff and the boxed one share: goods cards, and loading a suitcase."""
