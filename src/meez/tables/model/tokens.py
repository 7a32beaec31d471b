"""Ids, codes and tokens. A table stores only a token's digest."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from typing import NamedTuple

CODE_DIGITS = 6
_ID_LENGTH = 22  # 110 bits
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # chat apps cut a link at `-` or `_`


class Caller(NamedTuple):
    """The digests of one device's tokens. It acts and sees as the `bearer`."""

    bearer: str | None = None
    others: tuple[str, ...] = ()

    @classmethod
    def holding(cls, token: str | None, others: Iterable[str] = ()) -> "Caller":
        return cls(digest(token) if token else None, tuple(map(digest, others)))

    @property
    def digests(self) -> tuple[str, ...]:
        return self.others if self.bearer is None else (self.bearer, *self.others)


def new_table_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def is_table_id(text: str) -> bool:
    return len(text) == _ID_LENGTH and not text.strip(_ID_LETTERS)


def label(table_id: str) -> str:
    """Enough of an id to find the table in the database, and too little to join it from a log."""
    return table_id[:8]


def new_code() -> str:
    least = 10 ** (CODE_DIGITS - 1)
    return str(least + secrets.randbelow(9 * least))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    # Tokens are long and random, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def derive(secret: str, purpose: str) -> bytes:
    return hmac.digest(secret.encode(), purpose.encode(), "sha256")


def token_for(secret: str, key: str | None) -> str:
    """A seat's token. One key always gives the same, so a resend needs no stored copy of it."""
    if key is None:
        return new_token()
    return urlsafe_b64encode(derive(secret, f"seat {key}")).rstrip(b"=").decode()
