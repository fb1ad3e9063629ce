"""Moving: walking, the 5-foot step, withdrawing, tumbling, crawling, and the run-up of a charge."""
