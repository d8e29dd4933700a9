"""Where cards are made: reading lists, keeping them, and finding and pricing cards."""
