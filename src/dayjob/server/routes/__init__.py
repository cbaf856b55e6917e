"""HTTP and WebSocket, without game logic."""
