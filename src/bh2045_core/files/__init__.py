"""Reading and writing. What one release writes, every later one must read."""
