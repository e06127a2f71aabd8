"""serve.py FOLDER PORT: serves a folder on the loopback address. With port 0, any free port."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")  # A rebuild shows at the next reload.
        super().end_headers()

    def log_message(self, *_):
        pass


folder, port = sys.argv[1], int(sys.argv[2])
try:
    server = ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder))
except (OSError, OverflowError) as error:
    sys.exit(f"Cannot listen on port {port}: {error}. Name another, as in ./dev web 8080.")
print(f"The playground is at http://127.0.0.1:{server.server_port}/ until you press Ctrl+C.", flush=True)
with suppress(KeyboardInterrupt):
    server.serve_forever()
