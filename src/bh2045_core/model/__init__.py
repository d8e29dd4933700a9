"""The pieces of the game, as plain data. Nothing here knows the order of play."""
