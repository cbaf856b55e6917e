"""Operations on what routes take up and bans forbid."""

from dayjob.factory.solver.search.memory import NO_CELLS, NO_EDGES, Claims


def clear(claims: Claims) -> None:
    claims.pipes = claims.ends = claims.spares = NO_CELLS
    claims.edges = NO_EDGES
    claims.props = 0


def add(claims: Claims, more: Claims) -> None:
    claims.pipes |= more.pipes
    claims.ends |= more.ends
    claims.spares |= more.spares
    claims.edges |= more.edges
    claims.props |= more.props


def overlap(a: Claims, b: Claims) -> bool:
    cells = a.pipes & b.pipes | a.ends & b.ends | a.spares & b.spares
    return bool(a.edges & b.edges) or bool(cells) or bool(a.props & b.props)


def same(a: Claims, b: Claims) -> bool:
    same_cells = a.pipes == b.pipes and a.ends == b.ends and a.spares == b.spares
    return same_cells and a.edges == b.edges and a.props == b.props
