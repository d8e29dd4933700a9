"""Card lists, as people really save and type them."""
