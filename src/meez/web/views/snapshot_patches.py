"""A snapshot as a patch of the one before it."""

from collections.abc import Sequence

from meez.core.to_json import Json
from meez.web.views.patches import Compared, patch_between

# These tell only of what has happened since the snapshot before, so a patch sets them whole.
NEWS = ("events", "chat", "moments")


def snapshot_patch(
    before: Json, after: Json, compared: Compared, news: Sequence[str] = NEWS
) -> list[Json]:
    new = {key: after[key] for key in news}
    patch = patch_between(before | new, after, "", compared)
    moments = after["moments"]
    if moments:
        new["moments"] = [moment | {"view": None, "board": None} for moment in moments]
    for key, value in new.items():
        if value or value != before[key]:
            patch.append({"op": "replace", "path": f"/{key}", "value": value})
    return patch + _positions(after, compared) if moments else patch


def _positions(snapshot: Json, compared: Compared) -> list[Json]:
    """Each moment's position is a copy of the one after it, with the difference undone."""
    patch: list[Json] = []
    later, source = snapshot, ""
    for at, moment in reversed(list(enumerate(snapshot["moments"]))):
        place = f"/moments/{at}"
        for key in ("view", "board"):
            patch.append({"op": "copy", "from": f"{source}/{key}", "path": f"{place}/{key}"})
            patch += patch_between(later[key], moment[key], f"{place}/{key}", compared)
        later, source = moment, place
    return patch
