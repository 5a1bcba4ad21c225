"""Finding, compiling and running Jinja templates safely."""
