"""Choosing among habits or faults by weight."""

FOCUS = 25


def weight(number):
    """Marks a method as one to be chosen, so often."""

    def mark(method):
        method.weight = number
        return method

    return mark


class Odds:
    def __init__(self, chance, focus):
        self._chance, self.focus = chance, focus
        self._weighed = {}

    def focused(self, name, number):
        return number * (FOCUS if name in self.focus else 1)

    def pick(self, owner):
        """One of the owner's weighted methods."""
        kind = type(owner)
        if kind not in self._weighed:
            weights = {name: each.weight for name, each in vars(kind).items() if hasattr(each, "weight")}
            focused = [self.focused(name, number) for name, number in weights.items()]
            self._weighed[kind] = list(weights), focused
        return getattr(owner, *self._chance.choices(*self._weighed[kind]))
