"""A whole game on the deal of seed 18, as a player's gestures: chains, junctions and crossings."""

# Each round: the machine's cell and turn, the gestures, and the gain. None abandons.
ROUNDS = [
    ("b5", 1, ["tap c5 b6 b4"], 4),
    ("c4", 5, ["drag red c3", "drag c4>b4 b4 b5", "tap output d4"], 6),
    ("b7", 3, ["tap c7"], 5),
    ("e5", 0, ["drag e5>d5 d5 d6 c7 b7", "drag e5>e6 e6 d6 c6 b6", "tap f4"], 4),
    (
        "e3",
        3,
        [
            "drag e3>d4 d4 c4",
            "drag e3>d3 d3 c3",
            "drag e3>e2 e2 f2 f3 f4 e5",
            "drag e3>f3 f3 g3",
            "tap g3",
        ],
        14,
    ),
    ("d2", 2, ["drag d2>d3 d3", "tap c2 e1"], 5),
    None,
    ("f1", 3, ["drag f1>e2 e2 e1 d2", "drag f1>e1 e1 d1 c2", "tap g1"], 9),
]
SCORE = 48


def put_machine(player, cell, turn):
    player.tap(cell)
    for _ in range(6):
        if any(p.startswith(f"{cell} machine") and p.endswith(f" {turn}") for p in player.pieces()):
            return
        player.tap(cell)
    raise AssertionError(f"the machine never reached turn {turn}: {player.pieces()}")


def draw_round(player, number):
    player.page.locator(f".editor [data-round='{number}']").wait_for()
    make_gestures(player, number)


def make_gestures(player, number):
    cell, turn, gestures, _ = ROUNDS[number - 1]
    put_machine(player, cell, turn)
    for gesture in gestures:
        verb, *places = gesture.split()
        getattr(player, verb)(*places)


def play_round(player, number):
    if ROUNDS[number - 1] is None:
        player.page.locator(f".editor [data-round='{number}']").wait_for()
        player.press("Abandon")
        player.press("Abandon")
    else:
        draw_round(player, number)
        player.press("Build")
