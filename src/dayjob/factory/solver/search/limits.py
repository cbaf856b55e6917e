"""The sizes of the search's tables. Each is guarded where its table is filled."""

# A question beyond these is refused.
MAX_CELLS = 90  # So many hexes have at most 237 edges between them, which fit one bit set.
MAX_SIDES = 6
MAX_FOOTPRINT = 2
MAX_MACHINES = 24
MAX_PORTS = 56  # With the colours and the supplies, they make a candidate's 64 bits of traits.
MAX_PORTS_OF_A_COLOR = 14
MAX_OLD_PIECES = 128
MAX_RESERVOIRS = 3
MAX_SUPPLIES = 3  # Of one colour.
MAX_MOVES = 2
MAX_SCHEMES = 64
COLORS = 5

# These follow from the above.
MAX_FACES = 8 * MAX_CELLS
MAX_EDGES = 256
MAX_PLACEMENTS = MAX_SIDES * MAX_CELLS
MAX_PARTS = MAX_SIDES // 2 * MAX_CELLS
MAX_TERMINALS = MAX_PORTS_OF_A_COLOR + 1
MAX_LEVELS = MAX_CELLS + 3
MAX_MENUS = COLORS * MAX_SCHEMES
MAX_LIFTS = MAX_MACHINES * MAX_MACHINES // 2

# A search that fills one of these ends without a proof.
MAX_CANDIDATES = 1 << 16
MAX_WIRINGS = 1 << 19
MAX_JOINED_TERMINALS = 12
MAX_REPAIRS = 128
MAX_BANS = 512
MAX_LIVE_ROUTES = 1 << 15
MAX_TRAIL = 1 << 17

# The cache forgets its oldest routes.
CACHED_ROUTES = 1 << 18
