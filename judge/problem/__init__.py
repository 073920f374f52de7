"""Problems as data: the format, its bounds and cases, and the catalogue."""
