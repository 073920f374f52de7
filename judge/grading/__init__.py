"""From a problem and a submission to a report: comparison, verdicts and feedback."""
