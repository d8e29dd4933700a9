"""What is printed on cards, and the other things that never change: moves, bases, results."""
