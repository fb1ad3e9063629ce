"""The messages between the module and the daemon. docs/protocol.md tells how they fit together."""

PROTOCOL = 1
