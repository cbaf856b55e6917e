"""The cheapest route of one network, exactly: the cheapest tree, repaired where it has a flaw.

A repair splits the job into cases, and tries each. For every sound route, some case holds one as
cheap: a branch that ends in a bought spare, say, costs as much as reshaping its T.
"""

from dayjob.factory.solver.native.dialect import copy, count, has, plus
from dayjob.factory.solver.search.effort import overflow, spend
from dayjob.factory.solver.search.limits import MAX_REPAIRS
from dayjob.factory.solver.search.memory import (
    NO_CELLS,
    NO_PIECES,
    Candidate,
    Cells,
    Claims,
    Job,
    Search,
)
from dayjob.factory.solver.search.question import NONE, SUPPLY, cell_of
from dayjob.factory.solver.search.routes.claims import clear
from dayjob.factory.solver.search.routes.laying import CROWDED_RESERVOIR, SOUND, lay
from dayjob.factory.solver.search.routes.runs import see_site
from dayjob.factory.solver.search.routes.steiner import NO_WAY, cheapest_tree
from dayjob.factory.solver.search.wirings.candidates import CHAIN, keep_clear_of_other_ports

_WORK_OF_A_JOB = 20


def find_route(s: Search, candidate: Candidate, bans: Claims, least: int) -> None:
    """Leaves it in `best_route`. `least` is a cost that is known to be unbeatable."""
    job = start_job(s, candidate)
    copy(job.bans, bans)
    s.best_route.cost = min(NO_WAY, s.question.funds + 1)
    if candidate.ports & s.floor.absent_ports:
        _route_in_part(s, candidate, job)
    else:
        _try_job(s, candidate, 0, least)
    if s.best_route.cost > s.question.funds:
        s.best_route.cost = NO_WAY


def start_job(s: Search, candidate: Candidate) -> Job:
    keep_clear_of_other_ports(s, candidate)
    job = s.jobs[0]
    job.dropped, job.prepaid, job.inlet = NO_PIECES, NO_CELLS, NONE
    return job


def _route_in_part(s: Search, candidate: Candidate, job: Job) -> None:
    """The tree of the ports that are there, flaws and all. The whole network costs no less."""
    route, ports = s.best_route, candidate.ports & ~s.floor.absent_ports
    spend(s, _WORK_OF_A_JOB)
    see_site(s, candidate, ports, job)
    if ports:
        cost = cheapest_tree(s, candidate, route.cost - 1)
        if cost < route.cost:
            lay(s, candidate, job)
            copy(route, s.layout.route)
            route.cost = cost
    else:
        clear(route.claims)
        route.paid, route.kept, route.end = NO_CELLS, NO_PIECES, NONE
        route.cost = int(candidate.ending != CHAIN and not old_ends(s, candidate))


def old_ends(s: Search, candidate: Candidate) -> Cells:
    """Where the network on the site would reach its old supply, or an old reservoir."""
    if candidate.ending == CHAIN:
        return NO_CELLS
    return s.stock.homes[candidate.supply] if candidate.ending == SUPPLY else s.site.drains


def _try_job(s: Search, candidate: Candidate, depth: int, least: int) -> None:
    job = s.jobs[depth]
    outlay = _outlay(s, candidate, job)
    if max(least, outlay) >= s.best_route.cost or not spend(s, _WORK_OF_A_JOB):
        return
    see_site(s, candidate, candidate.ports, job)
    cost = outlay + cheapest_tree(s, candidate, s.best_route.cost - 1 - outlay)
    if cost >= s.best_route.cost:
        return
    flaw = lay(s, candidate, job)
    if flaw == SOUND:
        copy(s.best_route, s.layout.route)
        return
    if depth + 1 == MAX_REPAIRS:
        overflow(s)
        return
    least = max(least, cost)

    if flaw == CROWDED_RESERVOIR:
        here = s.layout.route.claims.ends
        _case(s, depth).bans.ends |= here
        _try_job(s, candidate, depth + 1, least)
        case = _case(s, depth)
        case.bans.pipes |= here
        case.bans.spares |= here
        case.bans.ends |= s.floor.free & ~here
        _try_job(s, candidate, depth + 1, least)
        return

    # Either the T goes, or something closes its loose branch in one of the cells along it.
    passable, end_cells = s.site.passable, s.site.end_cells
    _case(s, depth).dropped = plus(job.dropped, flaw)
    _try_job(s, candidate, depth + 1, least)
    for step in range(job.branch_size):
        face = job.loose_branch[step]
        here = plus(NO_CELLS, cell_of(face))
        if here & passable:
            case = _case(s, depth)
            case.prepaid |= here
            case.bans.ends |= here
            _try_job(s, candidate, depth + 1, least)
        if here & end_cells and candidate.ending != CHAIN and job.inlet == NONE:
            case = _case(s, depth)
            case.bans.ends |= s.floor.free & ~here
            if candidate.ending != SUPPLY:
                case.inlet = face
                case.bans.pipes |= here
                case.bans.spares |= here
            _try_job(s, candidate, depth + 1, least)


def _case(s: Search, depth: int) -> Job:
    """A job one level down, on the same terms so far."""
    job, case = s.jobs[depth], s.jobs[depth + 1]
    copy(case.bans, job.bans)
    case.dropped, case.prepaid, case.inlet = job.dropped, job.prepaid, job.inlet
    return case


def _outlay(s: Search, candidate: Candidate, job: Job) -> int:
    """What the job's terms have cost already."""
    outlay = count(job.prepaid)
    if job.inlet != NONE:
        piece = s.floor.piece_at[job.inlet]
        outlay += piece == NONE or not has(candidate.pieces & ~s.floor.pipes, piece)
    return outlay
