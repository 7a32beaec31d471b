"""A snapshot's fields, grouped by how they change, and the patch from one snapshot to the next."""

from typing import NamedTuple

from meez.core.to_json import Json
from meez.web.views.patches import Compared, patch_between, patch_of_fields


class Parts(NamedTuple):
    setting: Json  # a move leaves it as it is
    progress: Json  # the same for all readers
    position: Json
    news: Json  # only of what has happened since the snapshot before, so a patch sets each whole

    def whole(self) -> Json:
        return {**self.setting, **self.progress, **self.position, **self.news}

    def patch_from(self, before: "Parts", compared: Compared) -> list[Json]:
        setting, progress, position, news = self
        patch = patch_of_fields(before.position, position, compared)
        patch += patch_between(before.progress, progress, "", compared)
        if setting is not before.setting:
            patch += patch_between(before.setting, setting, "", compared)
        for key, value in news.items():
            if key == "moments" and value:
                patch += _moments(value, position, compared)
            elif value or value != before.news[key]:
                patch.append({"op": "replace", "path": f"/{key}", "value": value})
        return patch


def _moments(moments: list[Json], present: Json, compared: Compared) -> list[Json]:
    """Each one's position is a copy of the one after it, with the difference undone."""
    outlines = [moment | {"view": None, "board": None} for moment in moments]
    patch: list[Json] = [{"op": "replace", "path": "/moments", "value": outlines}]
    later, source = present, ""
    for at, moment in reversed(list(enumerate(moments))):
        place = f"/moments/{at}"
        for key in ("view", "board"):
            patch.append({"op": "copy", "from": f"{source}/{key}", "path": f"{place}/{key}"})
            patch += patch_between(later[key], moment[key], f"{place}/{key}", compared)
        later, source = moment, place
    return patch
