"""Saves, records and plain data. What one release writes, every later one must read."""
