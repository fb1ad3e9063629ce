"""A crowded fight on the practice table, to count what Overbear asks of people and shows them."""
