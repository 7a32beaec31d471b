"""A throw-away nginx on loopback, with the very configuration that `docs/hosting.md` gives."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.programs import required
from tests.support.server import until

RECIPES = Path(__file__).parents[2] / "docs" / "hosting.md"
PREFIX = "/games/meez/"
BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
CERTIFY = (
    "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=meez.test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


@contextmanager
def running_nginx(port, *servers, changes=()):
    """Gives its folder, with the certificate and the logs. `changes` pairs old text with new."""
    nginx, openssl = (
        required(name, shutil.which(name) or shutil.which(name, path="/usr/sbin"))
        for name in ("nginx", "openssl")
    )
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    # Not under pytest's folder, which that user may not enter.
    with tempfile.TemporaryDirectory(prefix="meez-nginx-") as name:
        folder = Path(name)
        if user:
            shutil.chown(folder, user)
        (folder / "nginx.conf").write_text(_configuration(port, servers, changes), "utf-8")
        where = {"cwd": folder, "user": user}
        subprocess.run([openssl, *CERTIFY.split()], check=True, capture_output=True, **where)
        command = [nginx, "-p", folder, "-c", folder / "nginx.conf"]
        with subprocess.Popen(command, **where) as process:
            try:
                until(lambda: _listens(process, port))
                yield folder
            finally:
                process.terminate()


def _configuration(port, servers, changes):
    [recipe] = re.findall(r"```nginx\n(.*?)```", RECIPES.read_text("utf-8"), re.DOTALL)
    for old, new in changes:
        assert old in recipe
        recipe = recipe.replace(old, new)
    [line] = re.findall(r"server 127.0.0.1:8000.*;", recipe)
    lines = [line.replace("8000", str(server.port)) for server in servers]
    recipe = recipe.replace(line, "\n".join(lines))
    recipe = re.sub(r"listen 443\b", f"listen 127.0.0.1:{port}", recipe)
    recipe = recipe.replace("/etc/letsencrypt/live/example.org/", "")
    buffers = "".join(f"{name}_temp_path {name};" for name in BUFFERS)
    return (
        "daemon off; pid nginx.pid; error_log stderr; error_log error.log info; events {}\n"
        f"http {{ access_log access.log; {buffers}\n{recipe} }}"
    )


def _listens(process, port):
    assert process.poll() is None, "nginx refused its configuration"
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
