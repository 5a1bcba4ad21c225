"""How letters may be set. A style is a sum of these."""

BOLD, ITALIC, UNDERLINED, STRUCK, RAISED, LOWERED = 1, 2, 4, 8, 16, 32
STYLES = (BOLD, ITALIC, UNDERLINED, STRUCK, RAISED, LOWERED)
# The styles that choose a font, and those that draw a line.
FONT_STYLES, LINE_STYLES = BOLD | ITALIC, UNDERLINED | STRUCK
