"""The pages of a student: problems, lessons, and their own submissions."""
