"""One Foundry world as the daemon knows it: its mirror, its exchanges, and what they change.

All of it is synchronous. A table takes one input at a time, and gathers what follows from it in
its outbox, which is committed before any of it is sent.
"""
