"""What the operator can set about the server."""

from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from meez.tables.errors import InputError
from meez.tables.live.policy import Policy


@dataclass(frozen=True)
class ServerSettings:
    database: str
    public_url: str | None = None  # as `clean_public_url` gives it
    network_url: str | None = None  # where phones on the same network find this server
    rate_limits: bool = True
    metrics: bool = False
    policy: Policy = field(default_factory=Policy)
    playtests: bool = True

    @property
    def sub_path(self) -> str:
        """The public address's path, with no slash at its end."""
        return unquote(urlsplit(self.public_url or "").path).rstrip("/")


def clean_public_url(typed: str) -> str:
    """The address with its scheme and host in lower case, and a slash at its end."""
    try:
        parts = urlsplit(typed.strip())
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.query or parts.fragment or parts.username:
        raise InputError(
            "public_url",
            "“{url}” cannot be the public address. Write it as https://example.org/meez/.",
            url=typed,
        )
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}/"
