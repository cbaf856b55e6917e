"""Indexes the question: which cells touch, and what opens where."""

from dayjob.factory.solver.native.dialect import has, members, minus, plus, scramble
from dayjob.factory.solver.search.limits import MAX_CELLS
from dayjob.factory.solver.search.memory import (
    CELL_NODES,
    NO_CELLS,
    NO_PIECES,
    PORT_NODES,
    Cells,
    Search,
)
from dayjob.factory.solver.search.question import (
    BLACK_RESERVOIR,
    NONE,
    OUTPUT_RESERVOIR,
    PIPE,
    SUPPLY,
    Grid,
    Machine,
    cell_of,
    face_of,
    side_of,
)
from dayjob.factory.solver.search.supplies import take_stock


def index_floor(s: Search, new_machine: int, absent_machines: int) -> None:
    _index_cells(s)
    _index_machines(s, new_machine, absent_machines)
    _index_pieces(s)
    take_stock(s)


def turned(grid: Grid, side: int, turn: int) -> int:
    """Without `%`, since a division here would be a tenth of a short search."""
    return side + turn - (grid.sides if side + turn >= grid.sides else 0)


def part_cell(grid: Grid, machine: Machine, part: int) -> int:
    """The cell under one part of a machine, or `NONE` if it sticks out of the floor."""
    side = machine.reaches[part]
    if side == NONE:
        return machine.cell
    beyond = grid.across[face_of(machine.cell, turned(grid, side, machine.turn))]
    return NONE if beyond == NONE else cell_of(beyond)


def footprint(grid: Grid, machine: Machine) -> Cells:
    """Empty if the machine sticks out of the floor."""
    cells = NO_CELLS
    for part in range(machine.size):
        cell = part_cell(grid, machine, part)
        if cell == NONE:
            return NO_CELLS
        cells = plus(cells, cell)
    return cells


def enter_ports(s: Search, ports: int) -> None:
    """Enter ports where their machines now stand."""
    floor = s.floor
    for index in members(ports):
        face = floor.port_face[index] = face_of_port(s, index)
        floor.port_at[face] = index
        floor.nodes[PORT_NODES + index].cell = cell_of(face)
        floor.nodes[PORT_NODES + index].sides = 1 << side_of(face)


def face_of_port(s: Search, index: int) -> int:
    grid, port = s.question.grid, s.question.ports[index]
    machine = s.question.machines[port.machine]
    return face_of(part_cell(grid, machine, port.part), turned(grid, port.side, machine.turn))


def remove_ports(s: Search, ports: int) -> None:
    for port in members(ports):
        s.floor.port_at[s.floor.port_face[port]] = NONE


def entry_of(s: Search, port: int) -> int:
    """The face that a port looks at, or `NONE` at a wall."""
    return s.question.grid.across[s.floor.port_face[port]]


def _index_cells(s: Search) -> None:
    floor, grid = s.floor, s.question.grid
    floor.free = NO_CELLS
    edges = 0
    for cell in range(grid.cells):
        neighbors, inner_sides = NO_CELLS, 0
        for side in range(grid.sides):
            face = face_of(cell, side)
            floor.piece_at[face] = floor.port_at[face] = NONE
            beyond = grid.across[face]
            if beyond != NONE:
                neighbors = plus(neighbors, cell_of(beyond))
                inner_sides = plus(inner_sides, side)
            if beyond > face:
                floor.edge_at[face] = floor.edge_at[beyond] = edges
                floor.edge_face[edges] = face
                edges += 1
        floor.free = plus(floor.free, cell)
        floor.neighbors[cell] = neighbors
        floor.inner_sides[cell] = inner_sides
        floor.pieces_in[cell] = NO_PIECES
        floor.nodes[CELL_NODES + cell].cell = cell
        floor.nodes[CELL_NODES + cell].sides = inner_sides


def _index_machines(s: Search, new_machine: int, absent_machines: int) -> None:
    floor, question = s.floor, s.question
    for machine in range(question.machine_count):
        if machine != new_machine and not has(absent_machines, machine):
            floor.free &= ~footprint(question.grid, question.machines[machine])
    floor.new_machine = new_machine
    floor.old_ports = floor.new_ports = floor.absent_ports = 0
    for port in range(question.port_count):
        if question.ports[port].machine == new_machine:
            floor.new_ports = plus(floor.new_ports, port)
        elif has(absent_machines, question.ports[port].machine):
            floor.absent_ports = plus(floor.absent_ports, port)
        else:
            floor.old_ports = plus(floor.old_ports, port)
    enter_ports(s, floor.old_ports)
    floor.placed = NO_CELLS
    floor.placement = NONE


def _index_pieces(s: Search) -> None:
    floor = s.floor
    floor.pipes = floor.output_reservoirs = floor.black_reservoirs = NO_PIECES
    floor.output_cells = floor.solids = NO_CELLS
    floor.empty = floor.free
    for index in range(s.question.piece_count):
        piece = s.question.pieces[index]
        if not has(floor.free, piece.cell):
            continue  # A moved machine has taken its place.
        floor.empty = minus(floor.empty, piece.cell)
        if piece.kind != PIPE:
            floor.solids = plus(floor.solids, piece.cell)
        if piece.kind != SUPPLY and _could_stay(s, piece.cell, piece.detail):
            _enter_piece(s, index)
    floor.favored = NO_CELLS
    for cell in members(floor.free & ~floor.solids if s.question.whim else NO_CELLS):
        if scramble(s.question.whim * MAX_CELLS + cell, floor.free) >> 47:
            floor.favored = plus(floor.favored, cell)


def _could_stay(s: Search, cell: int, sides: int) -> bool:
    """No end of it faces a wall, or the blind side of a machine."""
    for side in members(sides):
        beyond = s.question.grid.across[face_of(cell, side)]
        if beyond == NONE:
            return False
        if not has(s.floor.free, cell_of(beyond)) and s.floor.port_at[beyond] == NONE:
            return False
    return True


def _enter_piece(s: Search, index: int) -> None:
    floor, piece = s.floor, s.question.pieces[index]
    floor.nodes[index].cell = piece.cell
    floor.nodes[index].sides = piece.detail
    floor.pieces_in[piece.cell] = plus(floor.pieces_in[piece.cell], index)
    for side in members(piece.detail):
        floor.piece_at[face_of(piece.cell, side)] = index
    if piece.kind == OUTPUT_RESERVOIR:
        floor.output_reservoirs = plus(floor.output_reservoirs, index)
        floor.output_cells = plus(floor.output_cells, piece.cell)
    elif piece.kind == BLACK_RESERVOIR:
        floor.black_reservoirs = plus(floor.black_reservoirs, index)
    else:
        floor.pipes = plus(floor.pipes, index)
