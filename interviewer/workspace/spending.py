"""What a batch cost."""

from collections.abc import Sequence

from interviewer.state_contract import ModelCall, Value


class Spent(Value):
    """`cost` is None unless every call that was answered has a price."""

    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0
    seconds: float = 0.0

    @classmethod
    def on(cls, calls: Sequence[ModelCall]) -> Spent:
        costs = [call.cost for call in calls if call.input_tokens or not call.failure]
        return cls(
            calls=len(calls),
            input_tokens=sum(call.input_tokens for call in calls),
            cached_tokens=sum(call.cached_tokens for call in calls),
            output_tokens=sum(call.output_tokens for call in calls),
            cost=None if None in costs else sum(filter(None, costs)),
        )

    def __add__(self, other: Spent) -> Spent:
        pairs = ((name, mine, getattr(other, name)) for name, mine in self)
        return Spent(**{name: None if None in (a, b) else a + b for name, a, b in pairs})
