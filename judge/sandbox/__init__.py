"""The host's side of the sandbox: starting one, sending it jobs, and reading what comes back."""
