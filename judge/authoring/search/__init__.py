"""Searching for the inputs that random drawing rarely meets: extremes, and the edges of jumps."""
