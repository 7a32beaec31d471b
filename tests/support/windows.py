"""CPython's own event loop for Windows, on Unix. Only the system calls under it are made up."""

import errno
import importlib.util
import os
import select
import socket
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

NETWORK_NAME_DELETED = 64
NO_BUFFER_SPACE = 10055


def windows_error(code):
    error = OSError(errno.EINVAL, f"WinError {code}")
    error.winerror = code
    return error


class Windows:
    """Overlapped sockets and one completion port, made of `select`."""

    def __init__(self):
        self.failing_starts = []  # the errors for the next calls of AcceptEx
        self.failing_accepts = []  # and for the next connections
        self.accept_sockets = []
        self.operations = []

    def new_loop(self):
        overlapped = SimpleNamespace(
            Overlapped=lambda _event: _Overlapped(self),
            CreateIoCompletionPort=lambda *_: 1,
            GetQueuedCompletionStatus=self._next_completion,
            INVALID_HANDLE_VALUE=-1,
            ERROR_NETNAME_DELETED=NETWORK_NAME_DELETED,
            ERROR_OPERATION_ABORTED=995,
            SO_UPDATE_ACCEPT_CONTEXT=socket.SO_KEEPALIVE,  # any harmless option
        )
        modules = {
            "_overlapped": overlapped,
            "_winapi": MagicMock(INFINITE=0xFFFFFFFF),
            "msvcrt": MagicMock(),
            "asyncio.windows_utils": MagicMock(),
        }
        spec = importlib.util.find_spec("asyncio.windows_events")
        events = importlib.util.module_from_spec(spec)
        with patch.dict(sys.modules, modules), patch.object(sys, "platform", "win32"):
            spec.loader.exec_module(events)
        loop = events.ProactorEventLoop()
        make = loop._proactor._get_accept_socket

        def remembered(family):
            self.accept_sockets.append(make(family))
            return self.accept_sockets[-1]

        loop._proactor._get_accept_socket = remembered
        return loop

    def _next_completion(self, _port, milliseconds):
        done = [each for each in self.operations if not each.pending]
        if not done:
            reads = {each.fd: each for each in self.operations if not each.writes}
            writes = {each.fd: each for each in self.operations if each.writes}
            ready = select.select(reads, writes, [], min(milliseconds / 1000, 60))
            done = [reads[fd] for fd in ready[0]] + [writes[fd] for fd in ready[1]]
            if not done:
                return None
            done[0].complete()
        self.operations.remove(done[0])
        return 0, 0, 0, done[0].address


class _Overlapped:
    def __init__(self, windows):
        self._windows = windows
        self.address = id(self)
        self.pending = True

    def _start(self, fd, call, writes=False):
        self.fd, self._call, self.writes = fd, call, writes
        self._windows.operations.append(self)

    def AcceptEx(self, listener, target):  # noqa: N802
        def accept():
            with socket.socket(fileno=os.dup(listener)) as same:
                same.setblocking(False)
                with same.accept()[0] as accepted:
                    if self._windows.failing_accepts:
                        raise self._windows.failing_accepts.pop()
                    os.dup2(accepted.fileno(), target)

        if self._windows.failing_starts:
            raise self._windows.failing_starts.pop()
        self._start(listener, accept)

    def WSARecv(self, fd, size, _flags):  # noqa: N802
        self._start(fd, lambda: os.read(fd, size))

    def WSARecvInto(self, fd, buffer, _flags):  # noqa: N802
        self._start(fd, lambda: os.readv(fd, [buffer]))

    def WSASend(self, fd, data, _flags):  # noqa: N802
        def send_all():
            with socket.socket(fileno=os.dup(fd)) as same:
                same.settimeout(60)
                same.sendall(data)

        self._start(fd, send_all, writes=True)

    def complete(self):
        self.pending = False
        try:
            self._result = self._call()
        except OSError as error:
            known = hasattr(error, "winerror")
            self._result = error if known else windows_error(NETWORK_NAME_DELETED)

    def getresult(self):
        if isinstance(self._result, OSError):
            raise self._result
        return self._result

    def cancel(self):
        self.pending = False
