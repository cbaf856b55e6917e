"""Builds of Factory Fun, with their sums worked from the rules and not by the checker."""

from tests.support.floors import position


def fun(machine, build, before="", **more):
    return position(machine, build, before, **{"game": "factory-fun", "floor": "classic-A", **more})


# Each has an input at its left end, and an output on its second square.
SEAL = "b2 29/0, a2 green, d2 black/W"  # Revenue 6: 2 green to black.
BUBBLE = "b2 52/0, a2 green, d2 output/W"  # Revenue 2: 2 green to 3 blue.
BLUSH = "b5 41/0, a5 blue, d5 output/W"  # Revenue 3: 3 blue to 2 red.
JUICE = "b7 43/0, a7 orange, d7 output/W"  # Revenue 5: 2 orange to 1 orange.
FREEZER = "g2 4/0, f2 red, h3 output/N"  # Revenue 7: 1 red to 1 green, at the bottom.

THREE = f"{SEAL}, {BLUSH}, {JUICE}"
SHIFTED = "c2 29/0, a2 green, b2 W-E, e2 black/W"
SWAPPED = "b5 43/0, a5 orange, d5 output/W, b7 41/0, a7 blue, d7 output/W"
ROUND_THE_SEAL = "b2 29/0, d3 N-W, c3 E-W, b3 E-W, a3 E-N, a2 S-E"
CHAINED = "b2 52/0, a2 green, d2 41/0, f2 output/W"
# Minimega (revenue 5) brings a supply of any colour, and Minimizer (3) a red one.
MEGA = "b2 41/0, a2 blue, d2 output/W, b4 16/0, b5 orange, d4 output/W"
MINIMIZER = "b2 22/0, a2 red, c1 output/S"


def after_three(build, **more):
    """The Freezer comes to a floor of three machines. By itself it costs 2."""
    return fun(4, f"{FREEZER}, {build}", THREE, **more)


# Each with its cost, its chain bonus and its gain.
LEGAL = {
    "unturned": (fun(29, SEAL), 2, 0, 4),
    "a quarter turn": (fun(29, "b2 29/1, b1 green, b4 black/N"), 2, 0, 4),
    "a half turn": (fun(29, "c2 29/2, d2 green, a2 black/E"), 2, 0, 4),
    "three quarters": (fun(29, "b3 29/3, b4 green, b1 black/S"), 2, 0, 4),
    "a port beside the second square": (fun(4, FREEZER), 2, 0, 5),
    "that port turned": (fun(4, "b2 4/1, b1 red, a3 output/E"), 2, 0, 5),
    "a straight": (fun(29, "b2 29/0, a2 green, d2 W-E, e2 black/W"), 3, 0, 3),
    "a curve": (fun(29, "b2 29/0, a2 green, d2 W-S, d3 black/N"), 3, 0, 3),
    "a T": (fun(41, "b2 41/0, a2 blue, d2 W-E-S, e2 output/W, d3 output/N"), 4, 0, -1),
    "a four-way": (
        fun(41, "b2 41/0, a2 blue, d2 W-E-S-N, e2 output/W, d3 output/N, d1 output/S"),
        *(5, 0, -2),
    ),
    "two straights cross": (
        fun(29, f"{ROUND_THE_SEAL}, d2 W-E, e2 black/W, d2 N-S, d1 green"),
        *(9, 0, -3),
    ),
    "two curves pass": (
        fun(29, f"{ROUND_THE_SEAL}, d2 W-N, d1 black/S, d2 E-S, e2 green"),
        *(9, 0, -3),
    ),
    "three dots chained": (fun(41, CHAINED, BUBBLE), 1, 15, 17),
    "a fourth dot": (
        fun(4, "b2 52/0, a2 green, d2 41/0, f2 4/0, g3 output/N", CHAINED),
        *(1, 20, 11),
    ),
    "down to 1": (fun(35, "b2 35/0, a2 orange, d2 output/W", money=2), 2, 0, -1),
    "machines put back": (after_three(f"{JUICE}, {BLUSH}, {SEAL}"), 2, 0, 5),
    "a machine shifted": (after_three(f"{SHIFTED}, {BLUSH}, {JUICE}"), 2 + 2 + 2, 0, 1),
    "a machine turned": (
        after_three(f"b2 29/1, b1 green, b4 black/N, {BLUSH}, {JUICE}"),
        *(2 + 2 + 2, 0, 1),
    ),
    "a machine turned on its own squares": (
        after_three(f"c2 29/2, d2 green, a2 black/E, {BLUSH}, {JUICE}"),
        *(2 + 2 + 2, 0, 1),
    ),
    "two machines swapped": (after_three(f"{SEAL}, {SWAPPED}", money=2), 2 + 4 + 2, 0, -1),
    "the new machine takes an old one's place": (
        fun(52, CHAINED, "b2 41/0, a2 blue, d2 output/W"),
        *(2 + 2, 15, 13),
    ),
    "a bonus supply in the same build": (fun(22, f"{FREEZER}, {MINIMIZER}", FREEZER), 2, 0, 1),
    "a bonus supply in a later build": (fun(4, f"{FREEZER}, {MINIMIZER}", MINIMIZER), 2, 0, 5),
    "two supplies in one network": (
        fun(22, "b2 22/0, a2 N-E-S, a1 red, a3 red, c1 output/S"),
        *(4, 0, -1),
    ),
    "a supply of any colour": (
        fun(16, f"{MEGA}, b3 blue", "b2 41/0, a2 blue, d2 output/W"),
        *(3, 0, 2),
    ),
    "that supply changes colour": (
        fun(43, f"{MEGA}, a3 N-E, b3 W-S, {JUICE}", f"{MEGA}, b3 blue"),
        *(4, 0, 1),
    ),
}

# Each with the message and the cells of its faults.
ILLEGAL = {
    "the second square on the pillar": (fun(29, "d4 29/0"), {"off-floor": "d4 e4"}),
    "the second square in the wall": (fun(29, "i2 29/0"), {"off-floor": "i2 j2"}),
    "the second square left of a": (fun(29, "a2 29/2"), {"off-floor": "a2"}),
    "the second square in row 0": (fun(29, "b1 29/3"), {"off-floor": "b0 b1"}),
    "the second square above row 0": (fun(29, "b0 29/3", floor=["b0"]), {"off-floor": "b0"}),
    "the second square right of z": (fun(29, "z1 29/0", floor=["z1"]), {"off-floor": "z1"}),
    "both squares off": (fun(29, "a9 29/0"), {"off-floor": "a9 b9"}),
    "a pipe under the second square": (fun(29, f"{SEAL}, c2 N-S"), {"overlap": "c2"}),
    "two second squares": (fun(4, f"{SEAL}, c3 4/3", SEAL), {"overlap": "c2"}),
    "a T and a curve": (fun(29, f"{SEAL}, g6 W-E-S, g6 N-E"), {"overlap-pipes": "g6"}),
    "the reservoir at the first square": (
        fun(4, "g2 4/0, f2 red, g3 output/N"),
        {"open-end-reservoir": "g3", "open-end-output": "h2", "no-outlet": "h2", "idle": "g3"},
    ),
    "the wrong supply": (fun(29, "b2 29/0, a2 orange, d2 black/W"), {"color": "a2 b2"}),
    "down to 0": (fun(35, "b2 35/0, a2 orange, d2 output/W", money=1), {"funds": "a2 d2"}),
    "moves that cannot be paid": (
        after_three(f"{SEAL}, {SWAPPED}", money=1),
        {"funds": "a5 a7 f2 h3"},
    ),
    "a third move": (after_three(f"{SHIFTED}, {SWAPPED}"), {"machine-moved-many": "b2 b5 b7 c2"}),
    "a removal": (after_three(f"{BLUSH}, {JUICE}"), {"machine-moved-gone": "b2"}),
    "a second green supply": (
        fun(52, f"{SEAL}, b5 52/0, a5 green, d5 output/W", SEAL),
        {"stock-supply": "a2 a5"},
    ),
    "any colour twice": (
        fun(43, f"{MEGA}, b3 blue, {JUICE}", f"{MEGA}, b3 blue"),
        {"stock-any-color": "a2 a7 b3 b5"},
    ),
}
