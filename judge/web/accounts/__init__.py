"""Who someone is: names, passwords, signing up and logging in."""
