"""Tools for problem authors: scaffold, build, verify and export."""
