"""Writing grades: gradebooks, feedback files, the class report and the summary."""
