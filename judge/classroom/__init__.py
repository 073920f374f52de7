"""Grading a class: a learning platform's download in, grades and reports out."""
