"""The websocket server: pairing, limits, the lease, and the few files that it serves."""
