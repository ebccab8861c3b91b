"""The frozen value types that the state is made of."""
