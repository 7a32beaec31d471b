"""What all routes share: checks, limits, JSON, errors and static files."""
