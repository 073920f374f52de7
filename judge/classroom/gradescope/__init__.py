"""Gradescope: reading its exports, and grading inside its containers."""
