"""A module for each kind of part, named after it and holding its KIND. Nothing else lists them."""
