"""Thin commands and terminal rendering. Commands import what they need when they run."""
