"""Why a submission failed: counterexamples, known and generic mistakes, hints and wording."""
