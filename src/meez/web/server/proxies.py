"""Which proxies are believed about a client's address."""

import logging
from ipaddress import IPv4Network, IPv6Network, ip_network

log = logging.getLogger(__name__)

_MAPPED = IPv6Network("::ffff:0:0/96")


def in_both_forms(trusted: str) -> list[str]:
    """The list for uvicorn, which tells `127.0.0.1` from `::ffff:127.0.0.1`.

    A socket on `::` gives an IPv4 peer the second form, be it Meez's socket or a proxy's.
    """
    if trusted.strip() == "*":
        return ["*"]
    networks = []
    for entry in filter(None, map(str.strip, trusted.split(","))):
        try:
            networks += _forms(ip_network(entry))
        except ValueError:
            log.warning("--trusted-proxies: %r is not an IP address or a network", entry)
            networks.append(entry)
    return networks


def _forms(network: IPv4Network | IPv6Network) -> list[str]:
    first, length = network.network_address, network.prefixlen
    if isinstance(network, IPv4Network):
        return [str(network), f"::ffff:{first}/{_MAPPED.prefixlen + length}"]
    if network.subnet_of(_MAPPED):
        return _forms(IPv4Network((first.packed[-4:], length - _MAPPED.prefixlen)))
    return [str(network)]
