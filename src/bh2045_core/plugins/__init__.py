"""Finding plugins, checking them against each other, and freezing them into a ruleset."""
