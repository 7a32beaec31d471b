"""The server's own addresses. They are read from the interfaces; no host is contacted."""

import errno
import socket
import sys
from ipaddress import ip_address

from meez.tables.errors import InputError
from meez.web.server.adapters import nearby_addresses


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(
                "port_in_use",
                "Port {port} is already in use. Choose another with --port.",
                port=str(port),
            ) from None
        raise InputError(
            "cannot_listen",
            "Meez cannot listen on {host}, port {port}: {cause}",
            host=host,
            port=str(port),
            cause=getattr(error, "strerror", None) or str(error),
        ) from None
    # Connections inherit this. Not every event loop sets it on a socket that it is handed.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_sockets() -> None:
    """Many systems allow a process 1,024 open files, or fewer, until it asks for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        ceiling = 10_240 if sys.platform == "darwin" else 65_536
        wanted = ceiling if hard == resource.RLIM_INFINITY else min(hard, ceiling)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def own_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url("127.0.0.1" if ip_address(host).is_unspecified else host, port)


def network_urls(listener: socket.socket) -> list[str]:
    """Where other devices can find the server, the likeliest first."""
    host, port = listener.getsockname()[:2]
    if not ip_address(host).is_unspecified:
        return [] if is_loopback(host) else [_url(host, port)]
    return [_url(address, port) for address in nearby_addresses()]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
