"""What each observer knows, and the views, boards and samples that are made from it."""
