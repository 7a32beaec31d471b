"""The address in the QR code, among made-up adapters."""

from types import SimpleNamespace

import ifaddr
import pytest

from meez.web.server import addresses

EVERYWHERE = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
HYPER_V = "Hyper-V Virtual Ethernet Adapter"

# An address with an interface's name, or on Windows with a description and a name.
REAL = {
    "macOS": ["10.0.0.7/24 en0", "172.20.10.2/28 en7", "10.0.0.7/24 bridge0"],
    "Linux": ["10.0.0.7/8 wlp3s0", "172.16.4.9/22 eth0", "10.0.0.7/24 br0", "10.0.0.7/24 br-lan"],
    "Windows": [
        "10.0.0.7/24 Intel(R) Wi-Fi 6 AX201 160MHz|Wi-Fi",
        "172.16.4.9/22 Realtek PCIe GbE Family Controller|Ethernet 2",
        f"10.0.0.7/24 {HYPER_V} #2|vEthernet (External)",
    ],
}
VIRTUAL = {
    "macOS": [
        "192.168.64.1/24 bridge100",
        "192.168.139.3/23 bridge101",
        "192.168.7.5/24 utun4",
        "192.168.191.8/24 feth1234",
        "192.168.56.1/24 vboxnet0",
        "192.168.5.2/24 vnic0",
        "192.168.42.10/32 ipsec0",
    ],
    "Linux": [
        "172.17.0.1/16 docker0",
        "192.168.49.1/24 br-3f2a9c81d0e4",
        "192.168.122.1/24 virbr0",
        "10.0.3.1/24 lxcbr0",
        "10.88.0.1/16 podman0",
        "100.101.102.103/32 tailscale0",
        "192.168.192.14/24 ztks5abcde",
        "192.168.9.2/24 wg0",
        "192.168.12.1/24 ap0",
        "10.42.0.1/24 wlan1",
        "192.168.77.1/24 unheard-of-bridge",
        "192.168.77.9/32 unheard-of-link",
        "198.18.0.5/16 unheard-of-proxy",
    ],
    "Windows": [
        f"192.168.80.1/20 {HYPER_V}|vEthernet (Default Switch)",
        f"172.28.0.1/20 {HYPER_V} #3|vEthernet (WSL (Hyper-V firewall))",
        "192.168.137.1/24 Microsoft Wi-Fi Direct Virtual Adapter #2|Local Area Connection* 10",
        "192.168.56.1/24 VirtualBox Host-Only Ethernet Adapter|Ethernet 3",
        "192.168.31.1/24 VMware Virtual Ethernet Adapter for VMnet8|VMware Network Adapter VMnet8",
        "100.101.102.103/32 Tailscale Tunnel|Tailscale",
        "192.168.192.14/24 ZeroTier Virtual Port|ZeroTier One [0123456789abcdef]",
        "192.168.8.6/24 TAP-Windows Adapter V9|Ethernet 4",
        "192.168.44.2/255 Bluetooth Device (Personal Area Network)|Bluetooth Network Connection",
    ],
}


@pytest.fixture
def urls_among(monkeypatch):
    def adapter(line):
        interface, names = line.split(" ", 1)
        (address, length), names = interface.split("/"), names.split("|")
        ips = [(("fe80::1", 0, 2), 64), (address, int(length))]
        return ifaddr.Adapter("", names[0], [ifaddr.IP(*ip, names[-1]) for ip in ips])

    def find(*lines):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: list(map(adapter, lines)))
        return addresses.network_urls(EVERYWHERE)

    return find


def url_of(line):
    return f"http://{line.partition('/')[0]}:8000/"


@pytest.mark.parametrize(
    ("system", "real"), [(system, line) for system, lines in REAL.items() for line in lines]
)
def test_the_real_adapter_comes_before_every_virtual_one(urls_among, system, real):
    assert urls_among(*VIRTUAL[system], real)[0] == url_of(real)


@pytest.mark.parametrize(
    ("system", "hotspot"),
    [("Linux", "10.42.0.1/24 wlan0"), ("Windows", VIRTUAL["Windows"][2])],
)
def test_with_no_other_network_the_computer_s_own_hotspot_comes_first(urls_among, system, hotspot):
    assert urls_among(*VIRTUAL[system][:2], *VIRTUAL[system][5:8], hotspot)[0] == url_of(hotspot)


def test_every_address_that_another_device_could_use_is_listed(urls_among):
    found = urls_among(
        "127.0.0.1/8 lo", "172.17.0.1/16 docker0", "169.254.3.4/16 eth0", "10.0.0.7/24 wlan0"
    )
    assert found == ["http://10.0.0.7:8000/", "http://172.17.0.1:8000/"]
    assert addresses.own_url(EVERYWHERE) == "http://127.0.0.1:8000/"
