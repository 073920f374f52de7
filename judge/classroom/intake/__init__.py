"""Reading a download: what it holds, whose each file is, and which one is the answer."""
