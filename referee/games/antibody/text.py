"""AntiBody's numbered rules, as the referee tells them and the rulebook prints them."""

from referee.base.prose import counted
from referee.games.antibody.grid import SquareGrid
from referee.games.antibody.state import BURSTS_AT, QUIET_ROUNDS


def too_few_healthy(cells: int) -> int:
    """With fewer healthy cells than this, a game that is stopped goes to the attacker."""
    return (cells + 1) // 2


def rule_text(grid: SquareGrid, cells: int) -> dict[str, str]:
    return {
        "A1": "The defender lays the four board pieces as a square, in any order and turned any way, then stands "
        f"{counted(cells, 'cell')} on different spaces. No cell may stand on a B-cell.",
        "A2": f"The attacker sits by row {grid.size} and rolls for a side: 1 or 2 is the bottom, 3 or 4 the right, 5 "
        f"the top and 6 the left. From there {grid.size // 2} antigens slide in along every other lane, starting with "
        "the leftmost as seen from that side. Each infects the first cell in its lane. B-cells do not stop it.",
        "A3": "Each antigen that meets no cell joins an infected cell, which the attacker chooses. If no cell is "
        "infected, the attacker may choose any cell.",
        "A4": "An antibody stands on every B-cell. Whenever one leaves, a new one takes its place at once. They "
        "never run out.",
        "A5": "A round has four steps: every infected cell gains an antigen, full cells burst, the attacker moves "
        "one antigen, and the defender moves one antibody. Either player may pass instead of moving.",
        "A6": f"A cell with {BURSTS_AT} or more antigens bursts. The attacker picks the order and claims each one, "
        "leaving its space empty. Two antigens go to different spaces among the eight around it. Each must be empty "
        "or hold a healthy cell, which is then infected. With less room, fewer go. The rest leave with the cell.",
        "A7": "A free antigen moves exactly two spaces along a row or column, over an empty space, onto an empty "
        "space or a healthy cell. It moves just one space, straight or diagonally, only onto a healthy cell. Landing "
        "on a cell infects it. Infected cells never move.",
        "A8": "An antibody moves one or two spaces in a straight line, in any of the eight directions. It may cross "
        "only an empty space, and lands on an empty space or a free antigen.",
        "A9": "An antibody that lands on a free antigen takes it, and both leave the board. Antigens on a cell "
        "cannot be taken.",
        "A10": "The attacker wins when no healthy cell is left. The defender wins when no antigen is left, free or "
        f"on a cell. If time runs out, the attacker wins with fewer than {too_few_healthy(cells)} healthy cells on "
        "the board; otherwise the defender does.",
        "A11": f"After {QUIET_ROUNDS} rounds in a row with no infection, burst or capture, the game is a draw, and "
        "both players share the win.",
    }
