collect_ignore = ["format_1"]  # test_format_1.py verifies them
