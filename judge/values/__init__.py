"""The types that a problem declares, as one tree, and the values that they describe."""
