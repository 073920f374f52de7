"""A submission, the verdict on each of its calls, and the report that holds them."""
