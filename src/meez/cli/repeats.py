"""What is given twice on a command line. The last one stands, and a warning says so."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from typer.core import TyperCommand, TyperOption

from meez.cli.common import setting, warn
from meez.core.language import Language, Text
from meez.core.rules_file.format import RulesFormat
from meez.core.rules_file.keys import same_figure
from meez.core.user_input import brief


class WarnsOfRepeats(TyperCommand):
    """A script may override a flag by giving it again, so a repeat is not refused."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        rest = super().parse_args(ctx, args)
        for option, times in Counter(given).items():
            takes_one = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
            if takes_one and times > 1:
                warn(self._repeated(option.opts[0]), ctx.params.get("language", "en"))
        return rest

    def _repeated(self, flag: str) -> Text:
        text = Text("{flag} is given more than once. Only the last one counts.", flag=flag)
        if (self.name, flag) == ("simulate", "--rules"):
            return Text("{warning} To compare rules, use --against.", warning=text)
        if flag == "--bots":
            return Text("{warning} To seat several bots, put commas between them.", warning=text)
        return text


def warn_of_overridden(pairs: Sequence[str], rules_format: RulesFormat, language: Language) -> None:
    """Of each `--set` whose figure a later one sets again, under either of its spellings."""
    keys = [setting(pair)[0] for pair in pairs]
    for at, key in enumerate(keys):
        for later in reversed(range(at + 1, len(keys))):
            if same_figure(key, keys[later], rules_format):
                if setting(pairs[at])[1] != setting(pairs[later])[1]:
                    warn(overridden(f"--set {pairs[at]}", f"--set {pairs[later]}"), language)
                break


def overridden(dropped: str, kept: str) -> Text:
    return Text(
        "“{dropped}” has no effect, because “{kept}” takes its place.",
        dropped=brief(dropped),
        kept=brief(kept),
    )
