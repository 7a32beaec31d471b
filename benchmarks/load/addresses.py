"""Each client has a loopback address of its own, so that the server's rate limits can stay on.

Linux and Windows answer at all of 127.0.0.0/8. macOS answers only at the aliases that it is given.
"""

from ipaddress import IPv4Address
from itertools import count

import httpx

from benchmarks.load.process import PATIENCE

_NUMBERS = count(int(IPv4Address("127.1.0.0")))


def new_address() -> str:
    return str(IPv4Address(next(_NUMBERS)))


def new_client(url: str) -> httpx.Client:
    transport = httpx.HTTPTransport(local_address=new_address(), verify=False)
    return httpx.Client(base_url=url, transport=transport, timeout=PATIENCE, trust_env=False)


def new_async_client() -> httpx.AsyncClient:
    transport = httpx.AsyncHTTPTransport(local_address=new_address(), verify=False)
    return httpx.AsyncClient(transport=transport, timeout=PATIENCE, trust_env=False)
