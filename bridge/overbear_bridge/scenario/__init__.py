"""Scenario files: small fights in JSON. docs/scenarios.md describes the format."""
