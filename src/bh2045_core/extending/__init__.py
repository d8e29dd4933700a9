"""What a plugin subclasses or declares."""
