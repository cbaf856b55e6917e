"""The store in PostgreSQL. Only `url` can be imported without asyncpg."""
