"""The parts of scripts/bench. Their workloads are in tests/bench."""
