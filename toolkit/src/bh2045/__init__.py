"""The toolkit for Baseball Highlights: 2045: a command line, bots, a balance lab and adapters."""
