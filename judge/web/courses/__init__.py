"""Running a course: its people, assignments, marks, exports and rejudging."""
