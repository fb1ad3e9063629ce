"""Answering requests: who may ask for what, and the views that they get back."""
