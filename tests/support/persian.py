"""Faults of written Persian that a program can find."""

import re
from typing import NamedTuple


class Fault(NamedTuple):
    pattern: str
    wrong: str
    right: str


def _word(pattern: str) -> str:
    return rf"(?<![\w\u200c])(?:{pattern})(?![\w\u200c])"


def _noun(pattern: str) -> str:
    """With its plural, its ezafe or a possessive ending."""
    return _word(rf"(?:{pattern})(?:\u200c?ها)?(?:ی|ِ|ی?[تش]|ی?شان)?")


_SPELLING = {
    "an Arabic letter or digit": Fault("[يكىة٠-٩]", "بازي", "بازی"),
    "a Latin digit": Fault("[0-9]", "3 کارت", "۳ کارت با UTF-8"),
    "Latin punctuation": Fault(r'[,;?"“”%]|\.\.\.', "آماده‌ای?", "آماده‌ای؟"),
    "a misplaced space": Fault(r" [،؛؟!»:.](?!\w)|« |[،؛]\w|  ", "سیب ، نان", "سیب، نان"),
    "a stray half-space": Fault(r"\u200c(?![\w«])|(?<![\w»}])\u200c", "کارت\u200c تو", "کارت‌ها"),
    "a space after «می»": Fault(_word("ن?می") + " ", "می توانی", "کمی صبر کن"),
    "«می» joined to its verb": Fault(
        r"(?<!\w)ن?می(?:شو|کن|توان|خواه|ده|گیر|رو|مان|ریز|گوی)", "میشود", "میز و میخانه"
    ),
    "a space before a suffix": Fault(" " + _word("ها|های|هایت|ترین|ی"), "کارت ها", "هاهاها"),
    "a hamza for the ezafe": Fault("[\u0654ۀ]", "همهٔ کارت‌ها", "همه‌ی کارت‌ها"),
    "a half-space in a compound verb": Fault(
        "\u200c(?:ریخت|داشت|شد|کرد|داد|زد|گفت|بود|گرفت)ن", "نگه‌داشتن", "خرج‌نشده"
    ),
    # A player may be called «بازیکن ۱», and «بازیکن ۱ ۳ سیب» cannot be read.
    "a fact straight after a player's name": Fault(
        r"\{(?:name|sheriff)\} \{", "{name} {cards} کشید", "{name} کارت کشید: {cards}"
    ),
}

# Each term, and the other words for it.
_TERMS = {
    "مهمون": "مهمان|میهمان",
    "مهمون خاص": "مهمون ویژه",
    "قوانین": "قانون\u200cها",
    "امتیاز نهایی": "امتیاز پایانی|امتیاز پایان",
    "دور": "راند",
    "مرحله": "فاز",
    "قدم": "گام",
    "مجانی": "رایگان",
    "ربات": "بات",
    "اتاق انتظار": "لابی",
    "نشانی": "آدرس",
    "گوشی": "موبایل",
    "گپ": "چت",
    "زمان‌سنج": "تایمر",
    "دروغ‌گو": "دروغگو",
    "اینجا": "این\u200cجا",
    "به جای": "به\u200cجای",
}

FAULTS = _SPELLING | {
    f"another word for «{term}»": Fault(_noun(others), others.split("|")[0], term)
    for term, others in _TERMS.items()
}

# Commands, addresses and keys keep their own digits and punctuation.
_ASCII = "[!-z|~]*"
_LITERAL = rf"\u2066.*?\u2069|[0-9]+(?:\.[0-9]+){{3}}|{_ASCII}[A-Za-z]{_ASCII}"
_PLACEHOLDER_OR_LITERAL = re.compile(rf"(\{{\w+\}})|{_LITERAL}")


def faults_in(persian: str) -> list[str]:
    prose = _PLACEHOLDER_OR_LITERAL.sub(lambda found: found[1] or "x", persian)
    return [
        f"{name} ({found[0]})"
        for name, fault in FAULTS.items()
        if (found := re.search(fault.pattern, prose))
    ]
