"""Checking an answer from inside the notebook that holds it."""
