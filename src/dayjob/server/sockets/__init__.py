"""The WebSocket of each table. It goes round ASGI, which hides pings and costs two tasks each."""
