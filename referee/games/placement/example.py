"""The short game that a rulebook draws to show how to score. It keeps the game's own rule about touching."""

Cell = tuple[int, int]


def example(score: str, touch: str, line: int) -> dict[str, object]:
    """`moves` are two players' in turn, each a column and a row from the top left. Those in `scoring` count."""
    points: dict[Cell, int] = {}
    columns, rows = (line + 1, line) if score == "line" else (5, 4)
    if score == "line" and touch in ("own", "below"):
        scoring = [(column, rows - 1) for column in range(line)]
        own, rival = scoring, [(column, rows - 2) for column in range(line - 1)]
    elif score == "line":
        scoring = [(column, rows - 1 - column) for column in range(line)]
        own, rival = scoring, [(column + 1, row) for column, row in scoring[:-1]]
    elif score == "spaces":
        own, rival = [(1, 3), (1, 2), (0, 3)], [(2, 3), (3, 3), (3, 2)]
        scoring, points = own[1:], {(1, 2): 3, (0, 3): 2, (3, 2): 2, (2, 0): 1}
    else:
        scoring = [(1, 3), (1, 2), (0, 3), (0, 2), (0, 1)]
        # The last piece meets the area only at a corner.
        own = scoring if touch == "own" else [*scoring, (2, 1)]
        rival = [(2, 3), (2, 2), (3, 3), (4, 3), (4, 2)][: len(own) - 1]
    moves = [cell for turn in range(len(own)) for cell in (own[turn], *rival[turn : turn + 1])]
    return {"columns": columns, "rows": rows, "moves": moves, "scoring": scoring, "points": list(points.items())}
