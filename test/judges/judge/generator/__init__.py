"""The hunt for miscompiles: random programs that evaluate themselves, and their shrinking."""
