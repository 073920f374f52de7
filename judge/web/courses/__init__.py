"""The pages of an instructor: marks, exports and rejudging."""
