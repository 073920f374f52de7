"""From a stored submission to its verdict, in this process or on other hosts."""
