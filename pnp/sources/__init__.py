"""What is to be printed, each made into a Game: a kit's game or a plain table. Also new kits."""
