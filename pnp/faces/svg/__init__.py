"""SVG's shapes and styles, as templates and picture files both use them."""
