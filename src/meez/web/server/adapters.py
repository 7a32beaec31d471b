"""Which of this computer's addresses a phone in the same room is likeliest to reach."""

import re
from ipaddress import IPv4Interface, IPv4Network

import ifaddr

# Each pattern meets an interface's name, or on Windows an adapter's description and its name.
_OUT_OF_REACH = re.compile(
    r"""
    # containers and virtual machines
      ^(br-[0-9a-f]{12}|bridge1\d\d|veth(?!ernet)|virbr|vmnet|vmenet|vnic|vnet|mpqemu|incus|lx[cd])
    | ^(cni|cali|cilium|flannel|kube|weave|waydroid|anbox|dummy|lo\d*\b)
    | docker|podman|vbox|virtualbox|vmware|parallels|\bwsl|default\ switch|\(nat\)|loopback
    # private networks over the internet
    | ^(u?tun|tap|wg|zt|feth|ham\d|ipsec|ppp|gpd|cscotun|nebula|wt\d|nordlynx|proton)
    | vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|warp|anyconnect|fortinet|pangp
    # links that are no local network
    | ^(awdl|llw|ww|rmnet|pdp_ip|bnep)|bluetooth|mobile\ broadband
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# This computer's own hotspot, or a Hyper-V switch that may stand in for the real adapter.
_DOUBTFUL = re.compile(r"^u?ap\d|^p2p|hotspot|virtual|vethernet", re.IGNORECASE | re.MULTILINE)
_USED_BY_TUNNELS = (IPv4Network("100.64.0.0/10"), IPv4Network("198.18.0.0/15"))
_USUAL_AT_HOME = IPv4Network("192.168.0.0/16")


def nearby_addresses() -> list[str]:
    """The likeliest first. They are read from the interfaces; no host is contacted."""
    found = [
        (f"{adapter.nice_name}\n{ip.nice_name}", _interface(ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda each: _doubts(*each))
    return [str(at.ip) for _, at in found if not (at.ip.is_loopback or at.ip.is_link_local)]


def _interface(ip: ifaddr.IP) -> IPv4Interface:
    return IPv4Interface((ip.ip, min(ip.network_prefix, 32)))  # Windows gives 255 for "unknown"


def _doubts(names: str, at: IPv4Interface) -> tuple[bool, ...]:
    """The gravest first. The address itself gives away most adapters whose name is unknown."""
    return (
        bool(_OUT_OF_REACH.search(names)),
        at.network.num_addresses <= 4 or any(at.ip in network for network in _USED_BY_TUNNELS),
        int(at.ip) == int(at.network.network_address) + 1,  # the router of a network of its own
        bool(_DOUBTFUL.search(names)),
        not at.ip.is_private,
        at.ip not in _USUAL_AT_HOME,
    )
