"""Plays a match between two processes, and checks that both end where a game with no network does."""

import subprocess
import sys

TIMEOUT = 120


def play(program, *arguments):
    return subprocess.run([program, *arguments], stdout=subprocess.PIPE, text=True, timeout=TIMEOUT, check=True).stdout


def main(program):
    with subprocess.Popen([program, "host"], stdout=subprocess.PIPE, text=True) as host:
        try:
            port = host.stdout.readline().split()[1]
            joined = play(program, "join", port)
            hosted = host.communicate(timeout=TIMEOUT)[0]
        finally:
            host.kill()

    expected = play(program, "alone").splitlines()
    for name, output in (("host", hosted), ("guest", joined)):
        print(f"{name}:\n{output}")
        *state, rollbacks = output.splitlines() or [""]
        if state != expected:
            sys.exit(f"the {name} should have ended with {expected}")
        if rollbacks == "rollbacks 0":
            sys.exit(f"the {name} never rolled back, so this run shows nothing")


if __name__ == "__main__":
    main(sys.argv[1])
