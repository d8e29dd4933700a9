"""The order of play, from a mini-game's draw to its Buy Round."""
