"""One folder an agent: its policy, the protocol it consults, and that protocol's two engines."""
