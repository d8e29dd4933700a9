from bh2045.cli import main

main()
