"""An engine that fails on request, in ways that a real one here cannot be made to.

It listens where an engine does: on a named pipe on Windows, and on a Unix socket elsewhere. Its
containers are real supervisors, on this machine.
"""

import contextlib
import json
import queue
import socket
import struct
import sys
import threading
import uuid
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

from judge.sandbox.local import LocalLink

DENIED = "exec /usr/bin/python3: operation not permitted"
REFUSED = "OCI runtime create failed: no cgroup"
_STDOUT, _STDERR = 1, 2
_PATIENCE_SECONDS = 120
_CHUNK = 1 << 16
_PIPES = 16  # one for each connection that a test makes
_ERROR_IO_PENDING = 997


class MockEngine:
    def __init__(self, folder):
        self.version = {"ApiVersion": "1.52", "Os": "linux", "Arch": "arm64"}
        self.has_image = True
        self.build_events = [{"stream": "Step 1/1\n"}]
        self.builds = []  # the query and the headers of each
        # What becomes of each container in turn: works, refused, denied, frozen or cut.
        self.fates = []
        self.created, self.containers = 0, {}
        listener = _named_pipe() if sys.platform == "win32" else _unix_socket(folder)
        self.address, self._accept, self.close = listener
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._talk, args=(self._accept(),), daemon=True).start()

    def _talk(self, connection):
        # The client hangs up when it likes, and each transport has its own error for that.
        with contextlib.suppress(Exception), contextlib.closing(connection):
            _Handler(connection, "", self)


def _unix_socket(folder):
    listener = socket.create_server(str(folder / "s"), family=socket.AF_UNIX)
    return f"unix://{folder / 's'}", lambda: listener.accept()[0], listener.close


def _named_pipe():
    import pywintypes
    import win32event
    import win32file
    import win32pipe
    from docker.transport import NpipeSocket

    name, connected = rf"\\.\pipe\mljudge-test-{uuid.uuid4().hex}", queue.SimpleQueue()

    def wait_for_client(pipe):
        overlapped = pywintypes.OVERLAPPED()
        overlapped.hEvent = win32event.CreateEvent(None, True, False, None)
        if win32pipe.ConnectNamedPipe(pipe, overlapped) == _ERROR_IO_PENDING:
            win32event.WaitForSingleObject(overlapped.hEvent, win32event.INFINITE)
        connection = NpipeSocket(pipe)
        connection.settimeout(None)
        connected.put(connection)

    mode = win32pipe.PIPE_ACCESS_DUPLEX | win32file.FILE_FLAG_OVERLAPPED
    for _ in range(_PIPES):
        pipe = win32pipe.CreateNamedPipe(name, mode, 0, _PIPES, _CHUNK, _CHUNK, 0, None)
        threading.Thread(target=wait_for_client, args=(pipe,), daemon=True).start()
    return "npipe://" + name.replace("\\", "/"), connected.get, lambda: None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def answer(self):
        engine, url = self.server, urlsplit(self.path)
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        match self.command, *url.path.removeprefix("/v1.52").split("/")[1:]:
            case "GET", "_ping":
                self._reply(200, "OK")
            case "GET", "version":
                self._reply(200, engine.version)
            case "GET", "images", _, "json":
                found = engine.has_image
                self._reply(*(200, {"Id": "a"}) if found else (404, {"message": "No such image"}))
            case "GET", _, "json":
                self._reply(200, [])
            case "POST", "build":
                self._build(dict(parse_qsl(url.query)))
            case "POST", "containers", "create":
                engine.created += 1
                fate = engine.fates.pop(0) if engine.fates else "works"
                engine.containers[str(engine.created)] = fate, threading.Event()
                self._reply(201, {"Id": str(engine.created)})
            case "POST", "containers", name, "attach":
                self._attach(*engine.containers[name])
            case "POST", "containers", name, "start":
                fate, started = engine.containers[name]
                started.set()
                self._reply(*(500, {"message": REFUSED}) if fate == "refused" else (200, {}))
            case ("DELETE", "containers", name) | ("POST", "containers", name, "wait"):
                engine.containers.pop(name, None)
                self._reply(200, {})

    do_GET = do_POST = do_DELETE = answer

    def _reply(self, status, content):
        body = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Api-Version", "1.52")
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

    def _build(self, query):
        self.server.builds.append((query, self.headers))
        self.server.has_image = not any("errorDetail" in each for each in self.server.build_events)
        self.send_response(200)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for chunk in (*(json.dumps(each).encode() for each in self.server.build_events), b""):
            self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))

    def _attach(self, fate, started):
        self.close_connection = True
        self.send_response(101)
        self.end_headers()
        started.wait(_PATIENCE_SECONDS)
        if fate == "denied":
            self._send(_STDERR, DENIED.encode() + b"\n")
        elif fate != "refused":
            with contextlib.closing(LocalLink(confined=False)) as link:
                threading.Thread(target=self._pass_back, args=(link,), daemon=True).start()
                while (data := self.rfile.read1(_CHUNK)) and fate != "cut":
                    if fate == "works":
                        link.send(data, _PATIENCE_SECONDS)

    def _pass_back(self, link):
        with contextlib.suppress(Exception):
            while data := link.receive(_PATIENCE_SECONDS):
                self._send(_STDOUT, data)

    def _send(self, stream, data):
        self.wfile.write(struct.pack("!BxxxI", stream, len(data)) + data)
