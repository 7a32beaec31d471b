"""What both coaches say of a player's record, and of a guess."""

from meez.core.language import Text, plural


def bears_out(times: int, out_of: int, often: bool) -> bool:
    """A player's record is quoted only where it speaks for the move."""
    return out_of > 0 and (2 * times >= out_of if often else 2 * times <= out_of)


def told_openings(times: int, out_of: int) -> Text:
    if not times:
        return Text("This sheriff has not opened a suitcase yet.")
    return Text("Suitcases this sheriff has opened: {times} of {all}.", times=times, all=out_of)


def told_lies(times: int, out_of: int) -> Text:
    if not times:
        return Text("This merchant has not lied yet.")
    return Text("This merchant's lies so far: {times} of {all}.", times=times, all=out_of)


def told_guess(lie: float) -> Text:
    tenths = round(lie * 10)
    if tenths == 0:
        return Text("My guess is that this is almost surely true.")
    if tenths == 10:
        return Text("My guess is that this is almost surely a lie.")
    return plural(
        "My guess is that this is a lie {count} time in 10.",
        "My guess is that this is a lie {count} times in 10.",
        tenths,
    )
