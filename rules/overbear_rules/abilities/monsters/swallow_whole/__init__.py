"""Swallow whole: taking a held creature in, what it suffers there, and how it gets out."""
