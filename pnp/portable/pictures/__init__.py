"""Who decodes pictures in the portable file.

Pillow has no build for the browser. The file carries its Python half unchanged, and this package takes the place of
its compiled half, as far as the toolkit uses it. So no other module knows where it runs.
"""
