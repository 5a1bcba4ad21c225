"""`pnp edit`: a local web page that edits a game's rows and shows them as they will print."""
