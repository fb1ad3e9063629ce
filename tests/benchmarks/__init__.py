"""How fast the daemon is, beside the least that any such server must do. Not a test."""
