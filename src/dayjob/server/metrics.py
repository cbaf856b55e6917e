"""What the server counts for Prometheus. Nothing here names a table or a player."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

SOCKETS = Gauge("dayjob_sockets", "Open WebSockets")
TABLES = Gauge("dayjob_tables_in_memory", "Tables in this server's memory")
GAMES = Counter("dayjob_games", "Games that started or finished here", ["game", "event"])
COMMITS = Histogram(
    "dayjob_commit_seconds",
    "How long a change to a table waited to be on disk",
    buckets=(0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5, 2),
)
REFUSALS = Counter("dayjob_refusals", "Refused requests and socket messages", ["code"])
STORE_UP = Gauge("dayjob_store_up", "1 while moves can be stored")
JOBS = Gauge("dayjob_jobs", "Jobs running or waiting in a pool of workers", ["pool"])
