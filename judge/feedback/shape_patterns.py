"""Ways in which a block can hold the right numbers in the wrong places."""

from collections.abc import Callable, Iterator

from judge.feedback.parts import Block, Pair, Pattern, Shape, are_near
from judge.values.comparison import Rule
from judge.values.differing import shape_of


def shape_patterns(rule: Rule) -> Iterator[Pattern]:
    def reshaped(relation: Callable[[Shape, Shape], bool]) -> Callable[[Pair], bool]:
        return lambda pair: (
            relation(pair.ours.shape, pair.exact.shape)
            and are_near(pair.ours.numbers, pair.exact.numbers, rule)
        )

    def is_transposed(pair: Pair) -> bool:
        return len(pair.exact.shape) > 1 and _is_near(pair.ours, pair.exact.transposed(), rule)

    def is_last(pair: Pair) -> bool:
        items = pair.exact.items() if pair.exact.shape else []
        return bool(items) and any(
            are_near(pair.ours.numbers, items[-1] * times, rule) for times in (1, len(items))
        )

    def is_reversed(pair: Pair) -> bool:
        numbers = [number for item in reversed(pair.exact.items()) for number in item]
        return _is_near(pair.ours, Block(pair.exact.shape, numbers), rule)

    yield Pattern(
        "transposed",
        "{} is transposed: its rows are the expected columns. Swap its last two axes.",
        is_transposed,
    )
    yield Pattern(
        "missing_axis",
        "{} has the right values, but lacks an axis of length 1, as (n,) does for (n, 1). Do not "
        "squeeze it; keepdims=True keeps such an axis in a sum or a mean.",
        reshaped(lambda ours, exact: len(ours) <= len(exact) and _core(ours) == _core(exact)),
    )
    yield Pattern(
        "extra_axis",
        "{} has the right values, but an extra axis of length 1, as (n, 1) has beside (n,). "
        "Remove that axis.",
        reshaped(lambda ours, exact: len(ours) >= len(exact) and _core(ours) == _core(exact)),
    )
    yield Pattern(
        "flattened",
        "{} has the right values, but in one flat list. Keep the rows apart, in the expected "
        "shape.",
        reshaped(lambda ours, _: len(ours) == 1),
    )
    yield Pattern(
        "last_step_only",
        "{} holds only the last of the expected items. Keep every step's value, and keep a copy "
        "of an array that later steps change in place.",
        is_last,
        min_answers=3,
    )
    yield Pattern(
        "reversed", "{} has the right items in reverse order.", is_reversed, min_answers=3
    )
    yield Pattern(
        "wrong_axis",
        "{} has the length of another axis of the input, so you sum, average or search along the "
        "wrong one. The axis that you name is the one that disappears.",
        _keeps_other_axis,
        min_answers=3,
    )


def _core(shape: Shape) -> Shape:
    return tuple(length for length in shape if length != 1)


def _is_near(ours: Block, target: Block, rule: Rule) -> bool:
    return ours.shape == target.shape and are_near(ours.numbers, target.numbers, rule)


def _keeps_other_axis(pair: Pair) -> bool:
    if len(pair.ours.shape) != len(pair.exact.shape) or not pair.ours.shape:
        return False
    ours, exact = _core(pair.ours.shape), _core(pair.exact.shape)
    if ours == exact:
        return False
    for shape in filter(None, map(shape_of, pair.call.case.args.values())):
        rests = [_core(shape[:axis] + shape[axis + 1 :]) for axis in range(len(shape))]
        for axis, rest in enumerate(rests):
            if rest == exact and ours in rests[:axis] + rests[axis + 1 :]:
                return True
    return False
