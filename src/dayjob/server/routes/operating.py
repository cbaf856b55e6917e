"""What a host's monitoring asks."""

from litestar import get
from prometheus_client import generate_latest

from dayjob.server.addresses import is_local
from dayjob.server.errors import NotFound
from dayjob.server.routes.bodies import Done
from dayjob.server.routes.context import ApiRequest, address_of, backend_of

_SIGNS_OF_A_PROXY = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-", "true-client-ip")


@get("/healthz")
async def health(request: ApiRequest) -> Done:
    """200 when a move could be stored."""
    health = backend_of(request).health
    await health.probe()
    if health.problem:
        raise health.problem.with_traceback(None)
    return Done()


@get("/metrics", media_type="text/plain")
async def measures(request: ApiRequest) -> str:
    """This server's figures, for a Prometheus on the same machine."""
    backend = backend_of(request)
    if not (backend.settings.public_metrics or _is_direct_and_local(request)):
        raise NotFound("not-found", "Metrics are for this machine, without --public-metrics.")
    await backend.health.probe()
    return generate_latest().decode()


ROUTES = (health, measures)


def _is_direct_and_local(request: ApiRequest) -> bool:
    """A tunnel or a proxy on this machine connects from loopback too, so its signs count."""
    own_address = (request.scope["server"] or ("",))[0]
    ends = address_of(request), request.url.hostname or ""
    return (
        all(end == own_address or is_local(end) for end in ends)
        # nginx that has been told to add no header still speaks this by default.
        and request.scope["http_version"] != "1.0"
        and not any(name.lower().startswith(_SIGNS_OF_A_PROXY) for name in request.headers)
    )
