"""The search's whole state, laid out once. Each section belongs to the module that it names."""

from typing import Annotated

from dayjob.factory.solver.native.dialect import (
    EmptySet,
    Int8,
    Int16,
    Int32,
    Set128,
    Set256,
    Struct,
)
from dayjob.factory.solver.search import limits
from dayjob.factory.solver.search.question import Machine, Placement, Progress, Question

Cells = Set128
Pieces = Set128
"""Old pieces, by their index in the question."""
Edges = Set256

NO_CELLS: Cells = EmptySet(Cells)
NO_PIECES: Pieces = EmptySet(Pieces)
NO_EDGES: Edges = EmptySet(Edges)

# A walk along pipes visits nodes. Old pieces come first, under their own indexes.
PORT_NODES = limits.MAX_OLD_PIECES
OUTLET_NODE = PORT_NODES + limits.MAX_PORTS
"""The reservoir that the network being routed ends in."""
CELL_NODES = OUTLET_NODE + 1
"""A cell with a new pipe or a supply, which can open to any side."""
MAX_NODES = CELL_NODES + limits.MAX_CELLS

MAX_PROBES = 3
CLASH_KINDS = 4
BUCKETS = 48


class Node(Struct):
    cell: Int8
    sides: Int8


class Floor(Struct):
    """`floor`: the question, indexed."""

    free: Cells
    """The cells that no old machine covers."""
    neighbors: Annotated[list[Cells], limits.MAX_CELLS]
    inner_sides: Annotated[list[Int8], limits.MAX_CELLS]
    edge_at: Annotated[list[Int16], limits.MAX_FACES]
    edge_face: Annotated[list[Int16], limits.MAX_EDGES]
    nodes: Annotated[list[Node], MAX_NODES]

    piece_at: Annotated[list[Int16], limits.MAX_FACES]
    pieces_in: Annotated[list[Pieces], limits.MAX_CELLS]
    pipes: Pieces
    output_reservoirs: Pieces
    black_reservoirs: Pieces
    output_cells: Cells
    solids: Cells
    """Where old supplies and reservoirs stand."""
    empty: Cells
    favored: Cells

    old_ports: int
    new_ports: int
    absent_ports: int
    """Those of lifted machines that wait for their turn to be placed."""
    new_machine: int
    """The one that is being placed, which may be a lifted one."""
    port_at: Annotated[list[Int8], limits.MAX_FACES]
    port_face: Annotated[list[Int16], limits.MAX_PORTS]
    placed: Cells
    """The new machine's cells, while it stands."""
    placement: int


class Stock(Struct):
    """`supplies`: how many there are, and where they stood."""

    of_color: Annotated[list[int], limits.COLORS]
    of_any_color: int
    slots: Annotated[list[int], limits.COLORS]
    old: Annotated[list[int], limits.COLORS]
    homes: Annotated[list[Cells], limits.COLORS * limits.MAX_SUPPLIES]


class Claims(Struct):
    """What a route takes up, or what a ban keeps it from."""

    pipes: Cells
    ends: Cells
    """A supply, or the reservoir that the network needs."""
    spares: Cells
    """Old reservoirs that stay only to close a loose end."""
    props: int
    """Other old supplies that close a loose end, by their numbers."""
    edges: Edges


class Route(Struct):
    """The cheapest way to lay one candidate within some bans."""

    candidate: int
    placement: int
    bans: Claims
    cost: int
    claims: Claims
    paid: Cells
    kept: Pieces
    end: int
    """The face of the reservoir's inlet, a face of the supply's cell, or `NONE`."""
    obeyed: int
    """The serial number of the newest ban that it is known to obey."""


class Candidate(Struct):
    """`candidates`: ports that could make a network."""

    ports: int
    traits: int
    color: int
    ending: int
    supply: int
    """Its number, or `NONE`."""
    bonus: int
    sources: int
    sinks: int
    pieces: Pieces
    """The old pieces that it could keep."""
    end_cells: Cells
    """Where its supply or a reservoir would block no other port."""
    inherited: int
    """What `moving` knows that it must cost."""
    least: int
    """Its cost is at least this, wherever the new machine goes. `NONE` until it is surveyed."""
    least_through: Annotated[list[Int8], limits.MAX_CELLS]
    """And at least this with a new port that faces a given cell."""


class Wiring(Struct):
    """`menus`: a way to split the ports of one colour into candidates."""

    size: Int8
    reservoirs: Int8
    supplies: Int16
    has_chain: bool
    bonus: Int16
    worth: Int32
    candidates: Annotated[list[Int32], limits.MAX_PORTS_OF_A_COLOR]


class Menu(Struct):
    """`menus`: all wirings of some ports in one colour."""

    color: int
    ports: int
    first: int
    size: int
    alive: int
    """The wirings that may still matter are the first so many."""
    stale: bool
    tops: Annotated[list[int], limits.MAX_RESERVOIRS + 1]
    """The highest worth with at most so many reservoirs."""
    cheapest: int
    """The lowest cost of any wiring."""
    others: int
    """The most that the other colours can add to it."""


class Catalog(Struct):
    candidate_count: int
    candidates: Annotated[list[Candidate], limits.MAX_CANDIDATES]
    surveyed_count: int
    surveyed: Annotated[list[Int32], limits.MAX_CANDIDATES]
    wiring_count: int
    wirings: Annotated[list[Wiring], limits.MAX_WIRINGS]
    order: Annotated[list[Int32], limits.MAX_WIRINGS]
    unsorted: Annotated[list[Int32], limits.MAX_WIRINGS]
    bucket_starts: Annotated[list[Int32], BUCKETS + 1]
    menu_count: int
    menus: Annotated[list[Menu], limits.MAX_MENUS]
    scheme_count: int
    schemes: Annotated[list[Annotated[list[Int16], limits.COLORS]], limits.MAX_SCHEMES]
    """For each way to colour the multi-colour ports, the menu of each colour."""

    local_ports: Annotated[list[Int8], limits.MAX_PORTS_OF_A_COLOR]
    known: Annotated[list[Int32], 1 << limits.MAX_PORTS_OF_A_COLOR]
    draft: Annotated[list[Int32], limits.MAX_PORTS_OF_A_COLOR]


class Job(Struct):
    """`routing`: the terms of one attempt at a route."""

    bans: Claims
    dropped: Pieces
    """Old Ts that may not stay."""
    prepaid: Cells
    """Cells that get a new pipe, to close a loose branch."""
    inlet: int
    """The face of the reservoir's inlet, where that is settled."""
    branch_size: int
    loose_branch: Annotated[list[Int16], MAX_NODES]
    """The faces by which a loose branch enters one cell after another."""


class Site(Struct):
    """`runs`: the floor as one job sees it."""

    ports: int
    outlet: int
    pieces: Pieces
    passable: Cells
    end_cells: Cells
    open_sides: Annotated[list[Int8], limits.MAX_CELLS]
    links: Annotated[list[Cells], limits.MAX_CELLS]
    terminal_count: int
    terminals: Annotated[list[Cells], limits.MAX_TERMINALS]
    props: int
    drains: Cells
    """The cells from which an old reservoir is reached for nothing."""
    drained: bool

    stamp: int
    seen: Annotated[list[int], MAX_NODES]
    came_from: Annotated[list[Int16], MAX_NODES]
    came_by: Annotated[list[Int16], MAX_NODES]
    walked_count: int
    walked: Annotated[list[Int16], MAX_NODES]


class Tree(Struct):
    """`steiner`: the cheapest ways to join each set of terminals."""

    within: Annotated[
        list[Annotated[list[Cells], limits.MAX_LEVELS]], 1 << limits.MAX_JOINED_TERMINALS
    ]
    first_level: Annotated[list[Int8], 1 << limits.MAX_JOINED_TERMINALS]
    cells: Cells
    supply: int
    buys_reservoir: bool


class Layout(Struct):
    """`laying`: a tree, turned into pieces."""

    used: Annotated[list[Int8], MAX_NODES]
    props: int
    route: Route


class Ban(Struct):
    traits: int
    insiders: bool
    """Whether it binds the candidates that have all of `traits`, or all the others."""
    claims: Claims
    serial: int


class Change(Struct):
    kind: Int8
    subject: Int32
    number: Int32
    route: Int32


class Ledger(Struct):
    """`ledger`: what holds at this point of the search, and how to take it back."""

    worth: Annotated[list[Int32], limits.MAX_CANDIDATES]
    route_of: Annotated[list[Int32], limits.MAX_CANDIDATES]
    route_count: int
    routes: Annotated[list[Route], limits.MAX_LIVE_ROUTES]
    ban_count: int
    bans: Annotated[list[Ban], limits.MAX_BANS]
    serial: int
    reserved: Cells
    """Old output reservoirs that are set aside as spares."""
    props: int
    """And old supplies that are set aside as props."""
    stale_colors: int
    trail_size: int
    trail: Annotated[list[Change], limits.MAX_TRAIL]


class Cache(Struct):
    stored: int
    slots: Annotated[list[Int32], limits.CACHED_ROUTES]
    routes: Annotated[list[Route], limits.CACHED_ROUTES]


class Choice(Struct):
    """`choosing`: one wiring of every colour."""

    worth: int
    reservoirs: int
    size: int
    candidates: Annotated[list[Int32], limits.MAX_PORTS]
    missed: int
    trying: Annotated[list[Int32], limits.COLORS]
    sources: Annotated[list[int], limits.MAX_PORTS]
    sinks: Annotated[list[int], limits.MAX_PORTS]
    """`loops`: the machines at the two ends of each chain that is being tried."""
    best_after: Annotated[list[Annotated[list[int], limits.MAX_RESERVOIRS + 1]], limits.COLORS + 1]
    cheapest_after: Annotated[list[int], limits.COLORS + 1]


class Clash(Struct):
    kind: int
    place: int
    group: int
    priority: int


class Clashes(Struct):
    size: int
    found: Annotated[list[Clash], MAX_PROBES]
    trouble: Annotated[list[Int32], CLASH_KINDS * limits.MAX_EDGES]
    """How often a clash of this kind and place has ended a branch, lately."""
    weight: int


class Plan(Struct):
    """`passes`: which placement to search next, and how hard."""

    goal: int
    step: int
    allowance: int
    pass_started: int
    last_pass: int


class Places(Struct):
    """Where a machine may still go."""

    size: int
    placements: Annotated[list[Placement], limits.MAX_PLACEMENTS]


class Lift(Struct):
    """`moving`: earlier machines to move together."""

    machines: int
    bound: int
    places: Annotated[list[Places], limits.MAX_MOVES + 1]
    """What its earlier tries have left open, for each machine in hand."""


class Tier(Struct):
    """`sifting`: what is known once so many of the machines in hand are put down."""

    places: Annotated[list[Places], limits.MAX_MACHINES]
    costs: Annotated[list[Int16], limits.MAX_CANDIDATES]
    alive: Annotated[list[Int32], limits.MAX_MENUS]


class Moves(Struct):
    lift_count: int
    lifts: Annotated[list[Lift], limits.MAX_LIFTS]
    origins: Annotated[list[Machine], limits.MAX_MACHINES]
    fee: int
    """What the moves that are being tried cost."""
    wanted: int
    """The least worth that would be news, with the fee taken off."""
    until: int
    allowance: int
    tiers: Annotated[list[Tier], limits.MAX_MOVES + 1]


class Search(Struct):
    question: Question
    progress: Progress
    target: int
    """Only a build of this worth or more is of interest here."""
    missed: int
    """The highest bound of what was given up for falling short of the target."""
    halt_at: int
    halted: bool

    floor: Floor
    stock: Stock
    site: Site
    layout: Layout
    choice: Choice
    clashes: Clashes
    plan: Plan
    jobs: Annotated[list[Job], limits.MAX_REPAIRS]
    best_route: Route
    ledger: Ledger
    catalog: Catalog
    tree: Tree
    cache: Cache
    moves: Moves
