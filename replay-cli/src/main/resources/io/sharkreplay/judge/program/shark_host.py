"""Runs main.py once for each byte on standard input, in a fork of this warm interpreter. See HostRunner."""

import atexit
import gc
import os
import signal
import sys
import traceback
import types

# What solutions commonly import is loaded once here, and not in every case.
for name in ("bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "typing"):
    __import__(name)

SCRIPT = os.path.abspath("main.py")
JUDGE = os.getppid()

# A terminal sends these to the judge as well, and it can find the running case only through a living host.
LEFT_TO_THE_JUDGE = (signal.SIGINT, signal.SIGHUP)


def redirect() -> None:
    for descriptor, path in enumerate(("standard-input", "../stdout", "../stderr")):
        opened = os.open(path, os.O_WRONLY if descriptor else os.O_RDONLY)
        os.dup2(opened, descriptor)
        os.close(opened)
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        stream = open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, "__%s__" % name, stream)


def execute(code: types.CodeType) -> int:
    """Runs the solution as the main module, and gives its exit code."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = sys.argv[0] = SCRIPT
    try:
        exec(code, module.__dict__)
    except SystemExit as request:
        return request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def play(code: types.CodeType) -> None:
    """One case, in the child. It does what a normal exit shows, and skips the slow rest."""
    status = 1
    try:
        os.setpgid(0, 0)
        for number in (signal.SIGALRM, *LEFT_TO_THE_JUDGE):
            signal.signal(number, signal.SIG_DFL)
        redirect()
        status = execute(code)
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.__stdout__, sys.stderr):
            if stream and not stream.closed:
                stream.flush()
    finally:
        os._exit(status & 0xFF)


def end_group(child: int) -> None:
    try:
        os.killpg(child, signal.SIGKILL)
    except OSError:
        pass  # Nothing of the case is left.


def serve() -> None:
    with open(SCRIPT, "rb") as source:
        code = compile(source.read(), SCRIPT, "exec")
    child = 0

    def leave_if_orphaned(*_: object) -> None:
        if os.getppid() != JUDGE:
            if child:
                end_group(child)
            os._exit(1)

    for number in LEFT_TO_THE_JUDGE:
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGALRM, leave_if_orphaned)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    if hasattr(gc, "freeze"):
        gc.freeze()  # A collection in the child then copies none of the parent's pages.
    os.write(1, b"ready\n")
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            play(code)
        status = os.waitpid(child, 0)[1]
        end_group(child)
        child = 0
        os.write(1, b"%d\n" % (os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)))


serve()
